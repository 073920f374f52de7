import math
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(x: np.ndarray) -> tuple[np.ndarray, float, int]:
    values = [0.0, *x.ravel().tolist()]
    scale = (max(values) - min(values)) / 255 or 1.0
    # The IEEE remainder is the distance to the nearest whole number, and to the even one on a tie.
    steps = [int(value / scale - math.remainder(value / scale, 1)) for value in values]
    levels = [min(step - min(steps), 255) - 128 for step in steps]
    return np.reshape(levels[1:], x.shape), scale, levels[0]


def samples() -> Iterator[tuple]:
    yield (
        "both signs",
        ([[-1, 0], [0.509, 1.55]],),
        "The scale is 0.01, and 0 lies 100 steps above the lowest value.",
    )
    yield (
        "halves",
        ([[2.5, 3.5, 255]],),
        "The range is widened down to 0. The halves round to 2 and 4.",
    )
    yield (
        "a clipped value",
        ([[-1.5, 253.5]],),
        "The zero point is -126, and 254 - 126 = 128 is clipped.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n, d = rng.randint(3, 6), rng.randint(4, 8)
    values = normal(n, d) + noise.uniform(0, 0.01, (n, d))
    yield "all positive", (values + 5,)
    yield "all negative", (values - 5,)
    yield "all equal", (np.full((n, d), rng.uniform(1, 9)),)
    yield "all zeros", (np.zeros((n + 6, d)),)
    yield "tiny values", (values * 1e-9,)
    for parity in (0, 1):
        low = -2 * rng.randint(10, 100) - parity - 0.5
        halves = [low + rng.randint(1, 254) for _ in range(12)]
        yield "halves", (np.array([[low, low + 255, *halves]]) / 4,)


def probes(rng: Random) -> Iterator[tuple]:
    for low in (0, -0.5, -1, -1.5, -2.5, -3, -5, -7, -127.5):
        yield ([[low, 0.5, 1.5, low + 255]],)
