from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist


def oracle(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return cdist(x, y)


def samples() -> Iterator[tuple]:
    yield "one pair", ([[0, 0]], [[3, 4]]), "The root of 9 + 16."
    yield (
        "points on a line",
        ([[0], [5]], [[1], [5], [-2]]),
        "A row for each point of x, and a column for each point of y.",
    )
    yield (
        "a set against itself",
        ([[1, 1, 1], [2, 3, 3]], [[1, 1, 1], [2, 3, 3]]),
        "The diagonal is 0, and the two points are the root of 1 + 4 + 4 apart.",
    )


def probes(rng: Random) -> Iterator[tuple]:
    """Which equal points round to just below zero depends on the machine, so there are many."""
    draw = np.random.default_rng(rng.getrandbits(64))
    for n in (1, 2, 3):
        for d in range(2, 8):
            x = draw.uniform(-9, 9, (n, d)).round(1)
            yield x, x


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    for d in (3, 7, 16):
        x = draw.uniform(-9, 9, (rng.randint(12, 16), d)).round(3)
        yield "a set against itself", (x, x)
    yield "points that all but coincide", (x, x + draw.uniform(-1e-9, 1e-9, x.shape))
    yield "close points far from the origin", tuple(draw.uniform(9, 9.01, (2, 6, 4)).round(5))
    n = rng.randint(3, 7)
    yield "all sizes equal", tuple(draw.uniform(-5, 5, (2, n, n)).round(1))
