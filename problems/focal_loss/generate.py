from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import expit, log_expit


def oracle(logits: np.ndarray, labels: np.ndarray, alpha: float, gamma: float) -> float:
    yes, no = logits[labels == 1], logits[labels == 0]
    positives = np.sum(expit(-yes) ** gamma * -log_expit(yes))
    negatives = np.sum(expit(no) ** gamma * -log_expit(-no))
    return float(alpha * positives + (1 - alpha) * negatives) / len(labels)


def samples() -> Iterator[tuple]:
    yield "undecided", ([0], [1]), "q is 0.5, so the loss is 0.25 × 0.5² × ln 2."
    yield "no focus", ([0, 2], [1, 0], 0.5, 0), "This is half the mean of ln 2 and -ln 0.119."
    yield "far from zero", ([800, 800], [1, 0]), "One costs 0, and the other 0.75 × 800."


def hidden(rng: Random) -> Iterator[tuple]:
    numbers = np.random.default_rng(rng.getrandbits(64))
    n = rng.randint(10, 30)
    sizes, labels = numbers.uniform(2, 5, n).round(2), numbers.integers(0, 2, n)
    signs = 2 * labels - 1
    yield "only easy samples", (sizes * signs, labels)
    yield "no positive labels", (sizes * signs, 0 * labels)
    yield "a fractional gamma", (sizes - 3, labels, 0.75, 0.5)
    yield "confident mistakes", (-190 * sizes * signs, labels)
