from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np

Matrix = list[list[float]]
BILLION = 10**9


def oracle(data: Matrix) -> Matrix:
    return np.atleast_2d(np.cov(data, rowvar=False)).tolist()


def repair(data: Matrix) -> tuple:
    """A column that is too wide is folded towards zero."""
    return (np.where(np.ptp(data, axis=0) > 2000, np.fmod(data, 1000), data).tolist(),)


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    def around(*means: int, spread: float = 3, n: int = 0) -> tuple[Matrix]:
        rows = range(n or rng.randint(10, 50))
        return ([[round(at + rng.uniform(-spread, spread), 2) for at in means] for _ in rows],)

    far = rng.randint(BILLION // 2, 2 * BILLION - 100)
    yield "more features than rows", around(*[0] * 8, n=rng.randint(2, 5))
    yield "moderate offsets", around(far // 200, far // 500)
    yield "every column far from zero", around(far, -far, far // 2)
    yield "one column far from zero", around(0, far, 7)
    yield "large offsets, small spread", around(far, far // 2, spread=0.2)
    yield "constant and far from zero", around(far, -far, spread=0)
    yield "tiny spread", around(0, 5000, spread=0.015)
    yield "largest, large offsets", around(far, -far, n=1000)


def probes(rng: Random) -> Iterator[tuple]:
    # With two or four rows this near a billion, every arrangement of the one-pass shortcut gives
    # exactly 0.0. On other inputs it gives noise, by which it could not be recognised.
    for rows, columns, offset in product((2, 2, 4), (1, 2), (BILLION, -BILLION)):
        steps = [rng.sample(range(6), rows) for _ in range(columns)]
        yield ([[offset + step for step in row] for row in zip(*steps)],)
