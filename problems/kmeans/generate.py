import warnings
from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.cluster.vq import kmeans2
from scipy.spatial.distance import cdist

Table = list[list[float]]


def oracle(points: Table, centres: Table, rounds: int) -> tuple[np.ndarray, np.ndarray]:
    with warnings.catch_warnings(action="ignore"):  # about empty clusters, which stay put
        moved, _ = kmeans2(np.array(points), np.array(centres), rounds, minit="matrix")
    return moved, cdist(points, moved).argmin(axis=1)


def promise(points: Table, centres: Table, rounds: int) -> bool:
    current = np.array(centres, dtype=float)
    for _ in range(rounds + 1):
        if (np.diff(np.sort(cdist(points, current))[:, :2]) < 1e-4).any():
            return False
        previous, (current, _) = current, oracle(np.array(points, dtype=float), current, 1)
        if (move := np.abs(current - previous).max()) < 0.02:
            return move == 0
    return True


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    while True:
        cases = list(named(rng))
        if all(promise(*arguments) for _, arguments in cases):
            yield from cases
            return


def named(rng: Random) -> Iterator[tuple]:
    def cloud(n: int, d: int = 2, reach: float = 20, middle: float = 0) -> Table:
        return [[round(middle + rng.uniform(-reach, reach), 1) for _ in range(d)] for _ in range(n)]

    n, shift = rng.randint(20, 50), rng.randint(-30, 30)
    yield "one round", (cloud(n), cloud(4), 1)
    yield "more centres than points", (cloud(3), cloud(7), 4)
    yield "centres start on points", (points := cloud(n), points[:4], 10)
    yield "an empty cluster", (cloud(n), cloud(1, 2, 5, 90) + cloud(2), 6)
    points = cloud(9, 1, 1, shift) + cloud(2, 1, 1, shift + 20)
    yield "an empty cluster fills later", (points, [[shift + 15], [shift + 30]], 6)
    yield "a cluster empties after it has moved", emptied(shift + 60)
    line = sorted([round(rng.triangular(-99, 99, 99), 1)] for _ in range(150))
    yield "centres that spread out slowly", (line, line[:8], 20)
    yield "a small move, then larger ones", slow_start(shift + 60)
    close_calls = [[0.001, n], [-0.001, -n], [-60, 3], [60, 7]]
    yield "nearly equal distances", (close_calls, [[-50, 0], [50, 0]], 1)
    yield "largest, most rounds", (cloud(500, 5, 90), cloud(8, 5, 90), 20)


def probes(rng: Random) -> Iterator[tuple]:
    yield slow_start(0)
    yield [[0.001], [-60], [60]], [[-50], [50]], 1
    for shift in range(4):
        yield [[shift], [shift + 1], [shift + 10]], [[shift + 8], [shift + 14]], 3
        yield emptied(shift)


def emptied(shift: int) -> tuple:
    """The middle centre moves, and then loses both its points."""
    return [[shift + x] for x in (2, 3, 7, 8)], [[shift + x] for x in (0.5, 4, 11)], 2


def slow_start(shift: int) -> tuple:
    """The first round moves a centre only just far enough to hand a point over."""
    return [[shift + x] for x in (0, 0.21, 0.3, 0.8)], [[shift], [shift + 0.41]], 5
