from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

Table = list[list[float]]
Arguments = tuple[Table, Table, int]


def oracle(points: Table, centres: Table, rounds: int) -> tuple[np.ndarray, np.ndarray]:
    # KMeans would relocate a centre with no points, so each round sees only the others.
    current = np.array(centres)
    labels = cdist(points, current).argmin(axis=1)
    for _ in range(rounds):
        used = np.unique(labels)
        model = KMeans(len(used), init=current[used], n_init=1, max_iter=1).fit(points)
        current[used] = model.cluster_centers_
        previous, labels = labels, cdist(points, current).argmin(axis=1)
        if np.array_equal(previous, labels):
            break
    return current, labels


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two groups",
        ([[0, 0], [0, 2], [8, 0], [8, 4]], [[1, 1], [5, 1]], 5),
        "The first round moves each centre to the middle of its pair. Nothing changes after that.",
    )
    yield (
        "stopped before it settles",
        ([[0], [2], [10], [12]], [[0], [3]], 1),
        "The second centre takes 2, 10 and 12, and moves to 8. The point 2 is then nearer to the "
        "first centre, so its label is 0.",
    )
    yield (
        "an empty cluster",
        ([[1], [2], [6]], [[50], [0]], 3),
        "No point is nearest to 50, so that centre stays put. The other moves to the mean, 3.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def cloud(n: int, d: int, reach: float = 20, middle: float = 0) -> Table:
        return [[round(middle + rng.uniform(-reach, reach), 1) for _ in range(d)] for _ in range(n)]

    def uniform(n: int, k: int, d: int, rounds: int, middle: float = 0) -> Arguments:
        return clear(lambda: (cloud(n, d, 20, middle), cloud(k, d, 20, middle), rounds))

    def groups() -> Table:
        return [point for middle in (-40, 0, 40) for point in cloud(12, 2, 4, middle)]

    def from_points() -> Arguments:
        points = cloud(40, 2)
        return points, points[:4], 10

    def revived() -> Arguments:
        shift = rng.randint(-30, 30)
        points = [*cloud(9, 1, 1, shift), *cloud(2, 1, 1, shift + 20)]
        return points, [[shift + 15], [shift + 30]], 6

    yield "one point", uniform(1, 1, 3, 2)
    yield "one centre", uniform(25, 1, 2, 3)
    yield "one feature", uniform(30, 3, 1, 10)
    yield "one round", uniform(60, 4, 2, 1)
    yield "two rounds", uniform(60, 4, 2, 2)
    yield "more centres than points", uniform(3, 7, 2, 4)
    yield "far from the origin", uniform(50, 3, 2, 8, middle=75)
    yield "negative coordinates", uniform(50, 3, 3, 8, middle=-50)
    yield "separate groups", clear(lambda: (groups(), cloud(3, 2, 40), 20))
    yield "a poor start", clear(lambda: (groups(), cloud(3, 2, 4, -40), 20))
    yield "centres start on points", clear(from_points)
    yield "repeated points", clear(lambda: (cloud(6, 2) * 5, cloud(3, 2), 5))
    yield "all points in one place", clear(lambda: (cloud(1, 2) * 9, cloud(3, 2), 5))
    yield "an empty cluster", clear(lambda: (cloud(30, 2), cloud(1, 2, 5, 90) + cloud(2, 2), 6))
    yield "many empty clusters", clear(lambda: (cloud(30, 2), cloud(2, 2) + cloud(4, 2, 9, 90), 6))
    yield "an empty cluster fills later", clear(revived)
    for number in range(1, 15):
        shape = rng.randint(10, 90), rng.randint(2, 8), rng.randint(1, 5)
        yield f"random {number}", uniform(*shape, rng.randint(1, 12))
    yield "largest, few rounds", uniform(500, 8, 5, 3)
    yield "largest, most rounds", uniform(500, 8, 5, 20)


def probes(rng: Random) -> Iterator[Arguments]:
    def tiny() -> Arguments:
        n, k, d = rng.randint(1, 7), rng.choice([1, 2, 2, 2, 3, 3]), rng.randint(1, 2)
        rows = [[rng.randint(-3, 9) for _ in range(d)] for _ in range(n + k)]
        return rows[:n], rows[n:], rng.choice([1, 1, 2, 5])

    for _ in range(170):
        yield clear(tiny)
    for shift in range(4):
        yield [[shift], [shift + 1], [shift + 10]], [[shift + 8], [shift + 14]], 3


def clear(make: Callable[[], Arguments]) -> Arguments:
    """Draw until neither float noise nor a customary test for convergence can change a run."""
    while not is_clear(*(arguments := make())):
        pass
    return arguments


def is_clear(points: Table, centres: Table, rounds: int) -> bool:
    table, current = np.array(points, dtype=float), np.array(centres, dtype=float)
    for _ in range(rounds + 1):
        distances = cdist(table, current)
        if (np.diff(np.sort(distances)[:, :2]) < 1e-4).any():
            return False
        labels, moved = distances.argmin(axis=1), current.copy()
        for label in np.unique(labels):
            moved[label] = table[labels == label].mean(axis=0)
        if 0 < np.abs(moved - current).max() < 0.02:
            return False
        current = moved
    return True
