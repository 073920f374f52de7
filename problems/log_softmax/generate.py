from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import log_softmax


def oracle(logits: np.ndarray, axis: int) -> np.ndarray:
    return log_softmax(logits, axis)


def samples() -> Iterator[tuple]:
    yield (
        "rows",
        ([[0, 0], [1, 3]],),
        "The first row's probabilities are 0.5, and ln 0.5 is -0.693.",
    )
    yield "columns", ([[0, 0], [1, 3]], 0), "Now 0 competes with 1, and 0 with 3."
    yield (
        "far apart",
        ([[1000, 0]],),
        "The second probability is too small for a float, but its logarithm is -1000.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform
    k = rng.randint(3, 6)
    levels = np.array([[-5000], [0], [5000]])
    yield "a square matrix, by columns", (uniform(-3, 3, (k, k)).round(2), 0)
    yield "one class", (uniform(-3, 3, (k, 1)).round(2),)
    yield "rows far apart", (levels + uniform(-3, 3, (3, k)).round(2),)
    yield "probabilities too small for a float", (uniform(-5000, 5000, (3, k)).round(),)
