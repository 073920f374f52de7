from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits


def oracle(logits: np.ndarray, targets: np.ndarray, pos_weight: float) -> float:
    z, y, weight = (torch.tensor(a, dtype=torch.float64) for a in (logits, targets, pos_weight))
    return binary_cross_entropy_with_logits(z, y, pos_weight=weight).item()


def samples() -> Iterator[tuple]:
    yield "two labels", ([[0, 2]], [[0, 1]]), "The losses are -ln 0.5 and -ln 0.881."
    yield "a weight", ([[0], [0]], [[1], [0]], 3), "The losses are 3 ln 2 and ln 2."
    yield "far from zero", ([[1000, 1000]], [[1, 0]]), "One is right and costs 0, the other 1000."


def hidden(rng: Random) -> Iterator[tuple]:
    numbers = np.random.default_rng(rng.getrandbits(64))
    shape = rng.randint(3, 8), rng.randint(2, 4)
    logits, hard = numbers.uniform(-4, 4, shape).round(2), numbers.integers(0, 2, shape)
    yield "soft targets with a weight", (logits, numbers.random(shape).round(2), 5)
    yield "no positive targets", (logits, 0 * hard, 10)
    yield "probabilities that round to 1", (logits + 45, hard)
    yield "confident mistakes", ((900 + logits) * (1 - 2 * hard), hard)
