from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(x: np.ndarray, positions: np.ndarray, base: float) -> np.ndarray:
    # A pair of floats is a complex number, and a rotation is then a product.
    points = np.ascontiguousarray(x).view(complex)
    divisors = np.geomspace(1, base, points.shape[-1], endpoint=False)
    return (points * np.exp(1j * positions[:, None] / divisors)).view(float)


def repair(x: np.ndarray, positions: np.ndarray, base: float) -> tuple:
    return x[..., : x.shape[2] // 2 * 2], positions, base


def samples() -> Iterator[tuple]:
    yield (
        "one pair",
        ([[[1, 0], [1, 0], [1, 0]]], [0, 1, 2]),
        "The point (1, 0) turns by 0, 1 and 2 radians.",
    )
    yield (
        "two pairs",
        ([[[1, 0, 0, 2]]], [1], 100.0),
        "(1, 0) turns by 1 radian, and (0, 2) by 0.1.",
    )
    yield (
        "a later token, in two heads",
        ([[[1, 0]], [[0, 1]]], [3]),
        "Both heads turn by 3 radians, nearly half a circle.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    n = rng.randint(4, 6)
    x, order = normal(2, n, 2 * rng.randint(2, 4)), np.arange(n)
    yield "from the start", (x, order)
    yield "far into a text", (x, order + rng.randint(50_000, 99_000), 500_000.0)
    yield "several texts packed together", (x, order % 3)
    yield "as many heads as tokens and pairs", (normal(3, 3, 6), rng.sample(range(20), 3))
