from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier

Points = list[list[int]]
Arguments = tuple[Points, list[int], Points, int]


def oracle(train: Points, labels: list[int], queries: Points, k: int) -> list[int]:
    # scikit-learn promises no order for equal distances. Squared distances are whole numbers,
    # so a fraction that grows with the index breaks the ties and reorders nothing else.
    distances = cdist(queries, train, "sqeuclidean") + np.arange(len(train)) / len(train)
    model = KNeighborsClassifier(n_neighbors=k, metric="precomputed")
    return model.fit(cdist(train, train), labels).predict(distances).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "one training point", draw(rng, (1, 4, 2), 1, classes=range(10, 99))
    yield "one query", draw(rng, (30, 1, 3), 5)
    yield "one feature", draw(rng, (40, 20, 1), 3)
    yield "one class", draw(rng, (12, 6, 2), 4, classes=[rng.randint(2, 50)])
    yield "one neighbour", draw(rng, (40, 25, 3), 1)
    yield "every point votes", draw(rng, (24, 5, 2), 24)
    yield "all points but one vote", draw(rng, (7, 25, 2), 6)
    yield "equal votes, two classes", draw(rng, (40, 30, 2), 2, classes=range(2))
    yield "equal votes, many classes", draw(rng, (50, 30, 2), 4, classes=range(12))
    yield "equal distances, one neighbour", draw(rng, (14, 30, 2), 1, reach=2)
    yield "equal distances, many neighbours", draw(rng, (80, 30, 3), 7, reach=2)
    yield "repeated points", draw(rng, (40, 12, 1), 5, reach=1)
    yield "all points in one place", draw(rng, (30, 3, 2), 3, reach=0, classes=range(9))
    train, labels, _, _ = draw(rng, (25, 1, 2), 1)
    yield "queries are training points", (train, labels, train, 3)
    yield "negative labels", draw(rng, (40, 25, 2), 4, classes=range(-3, 2))
    yield "sparse labels", draw(rng, (40, 25, 2), 4, classes=rng.sample(range(1000), 5))
    yield "large coordinates", draw(rng, (50, 25, 4), 3, reach=1000)
    yield "imbalanced classes", draw(rng, (90, 30, 2), 3, classes=[0, 1, 1, 1, 1])
    for number, d in enumerate([2, 5, 8], 1):
        yield f"nearly equal distances {number}", far_apart(rng, 9, 20, d)
    yield "extreme labels", draw(rng, (40, 25, 2), 4, classes=[-1000, -2, -1, 999, 1000])
    for votes, name in (130, "a large majority"), (260, "a very large majority"):
        yield name, landslide(rng, votes, rng.randint(20, 60))
    for number in range(1, 9):
        n = rng.randint(2, 7)
        yield f"small grid {number}", draw(rng, (n, 12, 2), rng.randint(1, n), 2, range(-2, 3))
    for number in range(1, 13):
        shape = rng.randint(15, 90), rng.randint(5, 30), rng.randint(2, 8)
        yield f"random {number}", draw(rng, shape, rng.randint(1, 12), rng.choice([3, 10, 99]))
    yield "largest, many ties", draw(rng, (500, 100, 8), 10, reach=1)
    yield "largest, many voters", draw(rng, (500, 100, 8), 151, reach=99, classes=range(6))


def probes(rng: Random) -> Iterator[Arguments]:
    for classes in [0, 1], [0, 1, 2], [-2, -1, 0, 1], [1, 8, 100], [-1000, 999, 1000]:
        for _ in range(30):
            n = rng.randint(1, 6)
            shape = n, rng.randint(1, 2), rng.randint(1, 2)
            yield draw(rng, shape, rng.randint(1, n), 2, classes)
    for _ in range(30):
        yield draw(rng, (4, 3, 3), 1, 5, range(9))
    # An unstable sort may keep ties in order until the list is fairly long.
    for n in 8, 12, 17, 20, 24, 33, 40, 70:
        yield draw(rng, (n, 3, 1), rng.randint(1, 3), 1, range(9))
    yield draw(rng, (3, 2, 2), 1, 1000)
    for d in 2, 5, 8:
        yield [[1000] * (d - 1) + [last] for last in (1, 0)], [0, 1], [[-999] * (d - 1) + [0]], 1
    yield [[0]] * 129, [0] + [1] * 128, [[0]], 129


def far_apart(rng: Random, n: int, m: int, d: int) -> Arguments:
    """Squared distances in the millions that differ by as little as 1."""
    train = [[1000] * (d - 1) + [last] for last in rng.sample(range(n), n)]
    queries = [[rng.randint(-1000, -990)] * (d - 1) + [index % n] for index in range(m)]
    return train, rng.sample(range(50), n), queries, 1


def landslide(rng: Random, votes: int, against: int) -> Arguments:
    """Every point votes, and the winner's count overflows a byte."""
    n = votes + against
    train, _, queries, _ = draw(rng, (n, 2, 2), n)
    winner, loser = rng.sample(range(50), 2)
    return train, rng.sample([winner, loser], n, counts=[votes, against]), queries, n


def draw(
    rng: Random,
    shape: tuple[int, int, int],
    k: int,
    reach: int = 30,
    classes: Sequence[int] = range(3),
) -> Arguments:
    """`shape` is n, m and d. The smaller the reach, the more distances are equal."""
    n, m, d = shape
    points = [[rng.randint(-reach, reach) for _ in range(d)] for _ in range(n + m)]
    return points[:n], rng.choices(classes, k=n), points[n:], k
