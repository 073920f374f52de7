from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

Table = list[list[float]]
Arguments = tuple[Table, Table, int]

SMALLEST_MOVE = 0.02


def oracle(points: Table, centres: Table, rounds: int) -> tuple[np.ndarray, np.ndarray]:
    assert is_clear(points, centres, rounds), "sound methods could disagree on this case"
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
    yield "still moving in the last round", creeping(rng, 80)
    yield "a small move, then larger ones", slow_start(rng.randint(10, 90))
    yield "small moves", clear(lambda: (cloud(40, 2, 1), cloud(3, 2, 1), 20))
    yield "opposite corners", clear(lambda: (cloud(9, 5, 4, 95), cloud(3, 5, 4, -95), 2))
    yield (
        "one very large cluster",
        clear(lambda: (cloud(300, 1) + cloud(1, 1, 5, 90), [[0], [70]], 2)),
    )
    yield (
        "the first point alone",
        clear(lambda: (cloud(1, 2, 5, 80) + cloud(9, 2), [[0, 0], [60, 60]], 3)),
    )
    reach = rng.randint(10, 40)
    yield "a cluster with a mean of zero", ([[-reach], [reach], [99]], [[5], [95]], 2)
    close_calls = [[0.001, reach], [-0.001, -reach], [-60, 3], [60, 7]]
    yield "nearly equal distances", (close_calls, [[-50, 0], [50, 0]], 1)
    for number in range(1, 11):
        yield f"small whole numbers {number}", clear(lambda: tiny(rng, rng.randint(8, 10)))
    for number in range(1, 15):
        shape = rng.randint(10, 90), rng.randint(2, 8), rng.randint(1, 5)
        yield f"random {number}", uniform(*shape, rng.randint(1, 12))
    yield "largest, few rounds", uniform(500, 8, 5, 3)
    yield "largest, most rounds", uniform(500, 8, 5, 20)


def probes(rng: Random) -> Iterator[Arguments]:
    for _ in range(170):
        yield clear(lambda: tiny(rng, rng.randint(1, 7)))
    for shift in range(4):
        yield [[shift], [shift + 1], [shift + 10]], [[shift + 8], [shift + 14]], 3
    yield [[-1], [1]], [[5]], 1
    yield [[0.001], [-60], [60]], [[-50], [50]], 1
    yield [[100] * 5], [[-100] * 5, [-99] * 5], 1
    yield slow_start(0)
    yield [[1]] * 256, [[0]], 1
    yield creeping(rng, 40)


def tiny(rng: Random, n: int) -> Arguments:
    k, d = rng.choice([1, 2, 2, 2, 3, 3]), rng.randint(1, 2)
    rows = [[rng.randint(-3, 9) for _ in range(d)] for _ in range(n + k)]
    return rows[:n], rows[n:], rng.choice([1, 1, 2, 5])


def slow_start(shift: int) -> Arguments:
    """The first round moves a centre only just far enough to hand a point over."""
    return [[shift + x] for x in (0, 0.21, 0.3, 0.8)], [[shift], [shift + 0.41]], 5


def creeping(rng: Random, n: int) -> Arguments:
    """Centres that start at one end of a line, and are still spreading out in round 20."""
    while True:
        points = sorted([round(rng.triangular(-99, 99, 99), 1)] for _ in range(n))
        moves = largest_moves(points, points[:6], 20)
        if moves and min(moves[:20]) >= SMALLEST_MOVE:
            return points, points[:6], 20


def clear(make: Callable[[], Arguments]) -> Arguments:
    """Draw until neither float noise nor a customary test for convergence can change a run."""
    while not is_clear(*(arguments := make())):
        pass
    return arguments


def is_clear(points: Table, centres: Table, rounds: int) -> bool:
    moves = largest_moves(points, centres, rounds)
    return moves is not None and not any(0 < move < SMALLEST_MOVE for move in moves)


def largest_moves(points: Table, centres: Table, rounds: int) -> list[float] | None:
    """The largest change of a coordinate in each round, or None if a point is ever near a tie."""
    table, current = np.array(points, dtype=float), np.array(centres, dtype=float)
    moves = []
    for _ in range(rounds + 1):
        distances = cdist(table, current)
        if (np.diff(np.sort(distances)[:, :2]) < 1e-4).any():
            return None
        labels, moved = distances.argmin(axis=1), current.copy()
        for label in np.unique(labels):
            moved[label] = table[labels == label].mean(axis=0)
        moves.append(np.abs(moved - current).max())
        current = moved
    return moves
