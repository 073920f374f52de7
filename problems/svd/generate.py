from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(matrix: np.ndarray) -> tuple:
    return tuple(np.linalg.svd(matrix, full_matrices=False))


def promise(matrix: np.ndarray) -> bool:
    s = np.linalg.svd(matrix, compute_uv=False)
    return np.all((s <= 1e-14 * s[0]) | (s >= 0.001 * max(1, s[0])))


def samples() -> Iterator[tuple]:
    yield (
        "a diagonal matrix",
        ([[2, 0], [0, -3]],),
        "The singular values are 3 and 2. The minus sign goes into `u` or into `vt`.",
    )
    yield (
        "a wide matrix",
        ([[3, 0, 4]],),
        "The row has length 5. Negating both `u` and `vt` would be just as right.",
    )
    yield (
        "rank one",
        ([[3, 6], [4, 8], [0, 0]],),
        "It is (3, 4, 0) times (1, 2), so s is 5 * sqrt(5) and 0. "
        "The second column of `u` is any unit vector perpendicular to the first.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def having(m: int, n: int, *s: float) -> tuple[np.ndarray]:
        u, v = (
            np.linalg.qr([[rng.gauss(0, 1) for _ in s] for _ in range(size)])[0] for size in (m, n)
        )
        return ((u * s @ v.T).round(14),)

    def whole(m: int, n: int) -> np.ndarray:
        return np.array([rng.choices([-3, -2, -1, 1, 2, 3], k=n) for _ in range(m)], float)

    n, top = rng.randint(4, 7), rng.randint(10, 50)
    yield "tall", having(n + 3, 3, top, 5, 2)
    yield "wide", having(3, n + 3, top, 5, 2)
    yield "repeated singular values", having(n, 4, top, top, 2, 2)
    yield "singular values far apart", having(n, 3, top, 1, top / 900)
    yield "small singular values", having(n, 2, 0.01, 0.0011)
    yield "rank one, tall", (whole(n + 2, 1) @ whole(1, n),)
    yield "rank one, wide", (whole(n, 1) @ whole(1, n + 2),)
    yield "all zero", (np.zeros((n, n + 5)),)
    yield "symmetric, with a negative eigenvalue", ([[1, top], [top, 1]],)


def probes(rng: Random) -> Iterator[tuple]:
    yield ([[1, 2], [2, 1]],)
