from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist


def oracle(points: np.ndarray, draws: np.ndarray) -> np.ndarray:
    chosen = [int(draws[0] * len(points))]
    for draw in draws[1:]:
        weights = cdist(points, points[chosen], "sqeuclidean").min(axis=1).tolist()
        chosen.append(
            next(i for i in range(len(points)) if sum(weights[: i + 1]) > draw * sum(weights))
        )
    return np.array(chosen)


def promise(points: np.ndarray, draws: np.ndarray) -> bool:
    return len(draws) <= len(np.unique(points, axis=0))


def repair(points: np.ndarray, draws: np.ndarray) -> tuple:
    return points, draws[: len(np.unique(points, axis=0))]


def samples() -> Iterator[tuple]:
    yield (
        "far points are likelier",
        ([[0], [1], [3]], [0.2, 0.2]),
        "0.2 of 3 picks point 0. The weights become 0, 1 and 9, and 0.2 of 10 falls "
        "within the last.",
    )
    yield (
        "the nearest centre counts",
        ([[0], [1], [8], [10]], [0.1, 0.9, 0.3]),
        "With centres at 0 and 10, the weights are 0, 1, 4 and 0. 0.3 of 5 is past the 1.",
    )
    yield (
        "draws on a boundary",
        ([[4], [4], [7], [9]], [0.25, 0]),
        "The first total, 1, is not greater than 0.25 of 4, so point 1 is picked. "
        "Both 4s then have the weight 0.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def draws(k: int) -> list[float]:
        return [rng.uniform(0, 0.999) for _ in range(k)]

    n = rng.randint(15, 40)
    groups = np.vstack([table(rng, n, 2, middle) for middle in (-50, 0, 50)])
    yield "separate groups", (groups, draws(6))
    yield "every point is picked", (table(rng, 10, 3), draws(10))
    yield "repeated points", (np.tile(table(rng, 6, 3), (4, 1)), draws(6))
    yield "draws of zero", (np.repeat(table(rng, 6, 3), rng.randint(2, 6), axis=0), [0] * 5)
    yield "close together, far from zero", (90 + table(rng, n, 2) / 100, draws(8))
    yield "a draw on a boundary", (table(rng, 16, 2), [rng.randint(1, 15) / 16, *draws(2)])
    # The weights add up to 16, so even their shares are exact.
    line = np.array([[0], [2], [-2], [2], [-2]]) + rng.randint(-50, 50)
    yield "a later draw on a boundary", (line, [0.1, rng.randint(1, 3) / 4])


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(30):
        yield table(rng, 6, 2).round(1), [round(rng.uniform(0.01, 0.99), 3) for _ in range(3)]
    for draw in 0.25, 0.5, 0.75:
        yield [[0], [1], [2], [3]], [draw]
    yield [[0], [1], [-1]], [0.1, 0.5]
    for _ in range(4):
        yield table(rng, 12, 1), [round(rng.uniform(0.01, 0.99), 3) for _ in range(10)]


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
