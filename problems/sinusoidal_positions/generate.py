import math
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(n: int, d: int, base: float) -> np.ndarray:
    def row(position: int) -> list[float]:
        angles = [position * math.pow(base, -even / d) for even in range(0, d, 2)]
        return [wave(angle) for angle in angles for wave in (math.sin, math.cos)][:d]

    return np.array([row(position) for position in range(n)])


def samples() -> Iterator[tuple]:
    yield "one pair", (3, 2), "The angles are 0, 1 and 2."
    yield (
        "two pairs",
        (2, 4, 100.0),
        "The second pair turns ten times as slowly, so its angle at position 1 is 0.1.",
    )
    yield "an odd width", (2, 3, 8.0), "The last column is the sine of a quarter of the position."


def hidden(rng: Random) -> Iterator[tuple]:
    yield "an odd width", (rng.randint(7, 12), rng.choice([7, 9, 11]))
    yield "the default base", (rng.randint(7, 12), rng.choice([8, 10, 12]))
    yield "a small base", (rng.randint(3, 6), 6, rng.uniform(2, 10))
    yield "one column", (rng.randint(10, 40), 1, rng.uniform(2, 10))
