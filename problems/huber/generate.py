from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import huber


def oracle(y_true: np.ndarray, y_pred: np.ndarray, delta: float) -> float:
    return float(huber(delta, y_true - y_pred).mean())


def samples() -> Iterator[tuple]:
    yield "one of each", ([0, 0], [0.5, 3]), "The losses are 0.125 and 2.5."
    yield "another delta", ([1, 5], [2, 0], 2), "The losses are 0.5 and 2 × (5 - 1)."
    yield "at the joint", ([0], [-3], 3), "At delta itself, both formulas give 4.5."


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform
    truth, noise = uniform(-1, 1, (2, rng.randint(8, 20))).round(2)
    yield "only small errors", (truth, truth + noise, 2)
    yield "only overestimates", (truth, truth + noise + 5, 0.5)
    yield "only underestimates", (truth, truth + noise - 5, 0.5)
    yield "one outlier", (truth, [*(truth + noise)[1:], rng.randint(1000, 9000)])
