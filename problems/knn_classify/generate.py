from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import mode

Points = list[list[int]]


def oracle(train: Points, labels: list[int], queries: Points, k: int) -> list[int]:
    # Squared distances are whole numbers, so a fraction that grows with the index breaks the ties
    # and reorders nothing else.
    distances = cdist(queries, train, "sqeuclidean") + np.arange(len(train)) / len(train)
    return mode(np.take(labels, distances.argsort()[:, :k]), axis=1).mode.tolist()


def repair(train: Points, labels: list[int], queries: Points, k: int) -> tuple:
    return train, labels, queries, (k - 1) % len(train) + 1


def samples() -> Iterator[tuple]:
    yield (
        "a clear vote",
        ([[0, 0], [1, 0], [2, 2], [5, 5], [6, 5]], [0, 0, 1, 1, 1], [[2, 1], [5, 4]], 3),
        "The point nearest to [2, 1] has label 1, but the next two outvote it. "
        "All three neighbours of [5, 4] have label 1.",
    )
    yield (
        "equal distances",
        ([[14], [10]], [7, 3], [[12]], 1),
        "Both points are 2 away. The earlier one counts as nearer.",
    )
    yield (
        "equal votes",
        ([[1], [4], [9]], [5, -2, 5], [[0]], 2),
        "The two neighbours vote 5 and -2. The smaller label wins, though its point is farther.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n, m = rng.randint(30, 80), rng.randint(20, 30)
    yield "every point votes", draw(rng, n, 3, k=n)
    yield "equal votes", draw(rng, n, m, k=4, classes=range(12))
    yield "equal distances, one neighbour", draw(rng, n, m, k=1, reach=2)
    yield "equal distances, many neighbours", draw(rng, n, m, k=7, reach=2)
    yield "negative labels", draw(rng, n, m, k=4, classes=range(-3, 2))
    yield "sparse labels", draw(rng, n, m, k=4, classes=rng.sample(range(1000), 5))
    train, labels, _, _ = draw(rng, n, 0, k=3)
    yield "queries are training points", (train, labels, train, 3)
    # Squared distances in the millions that differ by as little as 1.
    train = [[1000] * 7 + [last] for last in rng.sample(range(9), 9)]
    queries = [[-999] * 7 + [rng.randrange(9)] for _ in range(m)]
    yield "nearly equal distances", (train, rng.sample(range(50), 9), queries, 1)
    for votes in 130, 260:  # which overflow a byte
        labels = rng.sample(rng.sample(range(50), 2), votes + m, counts=[votes, m])
        yield "a large majority", ([[0]] * len(labels), labels, [[1]], len(labels))
    yield "largest, many ties", draw(rng, 500, 100, k=10, reach=3)


def probes(rng: Random) -> Iterator[tuple]:
    for classes in [0, 1, 2], [-2, -1, 0, 1], [1, 8, 100]:
        for _ in range(15):
            yield draw(rng, rng.randint(3, 6), 2, rng.randint(1, 3), 3, classes)
    # An unstable sort may keep ties in order until the list is fairly long.
    for n in 8, 12, 17, 20, 24, 33, 40, 70:
        yield draw(rng, n, 3, rng.randint(1, 3), 1, range(9))
    for d in 2, 5, 8:
        yield [[1000] * (d - 1) + [last] for last in (1, 0)], [0, 1], [[-999] * (d - 1) + [0]], 1


def draw(
    rng: Random, n: int, m: int, k: int, reach: int = 30, classes: Sequence[int] = range(3)
) -> tuple:
    """The smaller the reach, the more distances are equal."""
    points = [[rng.randint(-reach, reach) for _ in range(2)] for _ in range(n + m)]
    return points[:n], rng.choices(classes, k=n), points[n:], k
