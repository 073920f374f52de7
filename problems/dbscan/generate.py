from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.cluster import dbscan


def oracle(points: np.ndarray, eps: float, min_samples: int) -> np.ndarray:
    return dbscan(cdist(points, points), eps, min_samples=min_samples, metric="precomputed")[1]


def samples() -> Iterator[tuple]:
    yield (
        "two clusters and noise",
        ([[0], [1], [5], [9], [10]], 1.5, 2),
        "Each pair is two core points. The 5 has only itself.",
    )
    yield (
        "border points",
        ([[0], [1], [2], [4]], 1, 3),
        "Only the 1 is a core point: a distance of exactly `eps` counts. 0 and 2 are its border.",
    )
    yield (
        "a shared border point",
        ([[0], [4], [3], [2], [-2], [-3], [-4]], 2, 4),
        "The core points are 2 and -2. The 0 is near both, but does not join their "
        "clusters into one.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(25, 50)
    yield "a long chain", ([[i / 8 - 12] for i in rng.sample(range(4 * n), 4 * n)], 0.15, 3)
    yield "every point is a core point", (table(rng, n, 2), 0.705, 1)
    yield "repeated points", (np.tile(table(rng, n, 1), (2, 1)), 0.105, 5)
    for _ in range(4):
        yield "distances of exactly eps", (table(rng, n, 2, reach=4).round(), 1, 4)
        yield "a border point between clusters", bridged(rng, rng.randint(2, 6))
    gaps = rng.choices([1 - 2**-18, 1 + 2**-18], k=18)
    yield "distances just below and just above eps", (np.cumsum(gaps)[:, None], 1, 2)


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(12):
        yield table(rng, rng.randint(3, 7), 1).round(), 1, rng.randint(2, 3)
        yield bridged(rng, 0)
    yield [[0, 0], [3, 4]], 5, 2
    yield [[0], [1 + 2**-18]], 1, 2
    yield [[0], [1 - 2**-18]], 1, 2
    # The first core point that the 0 reaches belongs to the second cluster.
    yield [[3], [-2], [2], [0], [4], [4], [-3], [-4]], 2.25, 4


def bridged(rng: Random, strays: int) -> tuple:
    """The point near 0 is within reach of two core points, and nearer to one of them."""
    line = [rng.choice([-0.25, 0.25]), 2, 3, 4, -2, -3, -4, *rng.sample(range(8, 20), strays)]
    return [[x] for x in rng.sample(line, len(line))], 2.5, 4


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
