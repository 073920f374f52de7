from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(x: np.ndarray, window: int) -> np.ndarray:
    return (
        np.column_stack([np.convolve(series, np.ones(window), "valid") for series in x.T]) / window
    )


def repair(x: np.ndarray, window: int) -> tuple:
    return x, (window - 1) % len(x) + 1


def samples() -> Iterator[tuple]:
    yield (
        "one series",
        ([[1], [3], [8], [4]], 2),
        "The means of 1 and 3, of 3 and 8, and of 8 and 4.",
    )
    yield (
        "two series",
        ([[1, 30], [2, 0], [3, 0], [7, 60]], 3),
        "Each column is smoothed on its own.",
    )
    yield "one full window", ([[1, 2], [3, 6]], 2), "There is one row: the mean of each column."


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    n = rng.randint(10, 20)
    x = draw.normal(size=(n, 4)).round(2)
    yield "a window of one", (x, 1)
    yield "a window of everything", (x, n)
    yield "a square matrix", (x[:4], 2)
    yield "small values after large ones", (np.vstack([x + 9000, x]), rng.randint(3, 6))
