from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np

Matrix = list[list[float]]
Arguments = tuple[Matrix]
BILLION = 10**9
LARGEST = 1000


def oracle(data: Matrix) -> Matrix:
    return np.atleast_2d(np.cov(data, rowvar=False)).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two features",
        ([[1, 9], [2, 4], [6, 2]],),
        "The centred columns are (-2, -1, 3) and (4, -1, -3). "
        "Their dot products, 14, -16 and 26, are divided by 2.",
    )
    yield (
        "a constant feature",
        ([[0, 5], [1, 5], [0, 5], [2, 5]],),
        "The first column's squared deviations add up to 2.75, which is divided by 3. "
        "The second column never deviates.",
    )
    yield (
        "far from zero",
        ([[BILLION + 1], [BILLION + 2], [BILLION + 6]],),
        "This is the first example's first column plus a billion, so its variance is the same.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def offsets(count: int, low: int = BILLION // 2, high: int = 2 * BILLION - 100) -> list[int]:
        return [rng.randint(low, high) for _ in range(count)]

    column = [value for [value] in draw(rng, 15, [0])[0]]
    yield "two rows, one feature", draw(rng, 2, [0])
    yield "two rows", draw(rng, 2, [0] * 4)
    yield "one feature", draw(rng, 19, [3])
    yield "square table", draw(rng, 5, [0] * 5)
    yield "more features than rows", draw(rng, 3, [0] * 8)
    yield "equal rows", draw(rng, 6, offsets(3, -50, 50), spread=0)
    yield "a constant column", ([[value, column[0]] for value in column],)
    yield "equal columns", ([[value, value] for value in column],)
    yield "opposite columns", ([[value, -2 * value] for value in column],)
    yield "unrelated columns", (list(map(list, product(column[:3], column[3:7]))),)
    yield "different means", draw(rng, 25, [-500, 0, 40, 9000])
    yield "small spread", draw(rng, 30, [0] * 3, spread=0.1)
    yield "wide spread", draw(rng, 30, [0] * 3, spread=500)
    yield "moderate offsets", draw(rng, 40, offsets(3, 10**6, 10**7))
    yield "large offsets", draw(rng, 40, offsets(3))
    yield "large negative offsets", draw(rng, 40, [-offset for offset in offsets(3)])
    yield "one column far from zero", draw(rng, 35, [0, *offsets(1), 7])
    yield "large offsets, small spread", draw(rng, 50, offsets(2), spread=0.2)
    yield "large offsets, two rows", draw(rng, 2, offsets(3))
    yield "constant and far from zero", draw(rng, 21, offsets(2), spread=0)
    for number in range(1, 11):
        reach = 100 if number <= 7 else BILLION
        means = offsets(rng.randint(2, 8), -reach, reach)
        yield f"random {number}", draw(rng, rng.randint(4, 60), means)
    yield "largest", draw(rng, LARGEST, [0] * 8)
    yield "largest, large offsets", draw(rng, LARGEST, offsets(8))
    yield "first and last rows are equal", ([*(rows := draw(rng, 6, [0] * 3)[0]), rows[0]],)
    yield "a column of zeros", ([[0, value] for value in column],)
    yield "a mean of zero", ([[sign * value, sign] for value in column for sign in (1, -1)],)
    yield "tiny spread", draw(rng, 12, [0, 5000], spread=0.015)
    yield "one row differs", ([*[rows[0]] * 300, rows[1]],)
    for number, (size, width) in enumerate(product((2, 3, 4), (1, 2, 3)), start=1):
        yield f"tiny {number}", ([rng.choices([-1, 0, 2], k=width) for _ in range(size)],)


def probes(rng: Random) -> Iterator[Arguments]:
    for first, second in product([0, 1, 4, -2], repeat=2):
        yield ([[first], [second]],)
    for rows, columns in product((2, 3, 4), (1, 2, 3)):
        for _ in range(9):
            yield ([rng.choices(range(-2, 7), k=columns) for _ in range(rows)],)
    for rows in (2, 3, 4):
        yield ([[value / 8, 3] for value in rng.sample(range(20), rows)],)
    # With two or four rows this near a billion, every arrangement of the one-pass shortcut gives
    # exactly 0.0. On other inputs it gives noise, by which it could not be recognised.
    for rows, columns, offset in product((2, 2, 4), (1, 2), (BILLION, -BILLION)):
        steps = [rng.sample(range(6), rows) for _ in range(columns)]
        yield ([[offset + step for step in row] for row in zip(*steps)],)
    yield ([[1], [4], [1]],)
    yield ([[0], [0.01]],)
    yield ([[5000], [5000.01]],)


def draw(rng: Random, size: int, means: Sequence[int], spread: float = 3) -> Arguments:
    """Columns that share a trend.

    Cases far from zero keep `spread` small, so that Welford's method is well within tolerance too.
    """
    slopes = [rng.uniform(-1, 1) for _ in means]
    rows = []
    for _ in range(size):
        trend = rng.uniform(-1, 1)
        deviations = [spread * (slope * trend + rng.uniform(-1, 1)) for slope in slopes]
        rows.append([round(mean + deviation, 2) for mean, deviation in zip(means, deviations)])
    return (rows,)
