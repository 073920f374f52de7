from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(probs: np.ndarray, p: float) -> np.ndarray:
    result = np.zeros_like(probs)
    for row, kept in zip(probs, result):
        left, total = row.copy(), 0.0
        while total < p and left.any():
            token = left.argmax()
            total += row[token]
            kept[token], left[token] = row[token], 0
        kept /= total
    return result


def repair(probs: np.ndarray, p: float) -> tuple:
    weights = probs + (probs.sum(1, keepdims=True) == 0)
    return weights / weights.sum(1, keepdims=True), p


def samples() -> Iterator[tuple]:
    yield (
        "crossing p",
        ([[0.1, 0.6, 0.3]], 0.7),
        "0.6 is not enough, and 0.6 + 0.3 is. Both are divided by 0.9.",
    )
    yield (
        "a tie, and exactly p",
        ([[0.25, 0.5, 0.25]], 0.75),
        "Of the two equal tokens, the first is taken. It reaches 0.75.",
    )
    yield (
        "a sure row and an unsure one",
        ([[0.95, 0.05], [0.4, 0.6]], 0.9),
        "The first row keeps one token, and the second both.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    # Multiples of 1/256 add up without rounding.
    for _ in range(3):
        row = [1 / 256] * 32 + [2 / 256] * 16 + [4 / 256] * 16 + [8 / 256] * 16
        rows = [rng.sample(row, len(row)) for _ in range(2)]
        yield "many equal tokens", (rows, rng.randrange(101, 451, 2) / 512)
        yield "a total of exactly p", (rows, rng.randint(2, 15) / 32)
    yield "p is 1", (rows, 1)
    yield "p is below the likeliest token", (rows, 0.01)
    for _ in range(2):
        tenths = [0.1] * 10 + [0] * rng.randint(10, 30)
        yield "p is 1", ([rng.sample(tenths, len(tenths))], 1)


def probes(rng: Random) -> Iterator[tuple]:
    for p in (0.25, 0.375, 0.5, 0.625, 0.75):
        yield [[0.25] * 4], p
        yield [[0.125, 0.25, 0.5, 0.125]], p
    yield [[1 / 32, 1 / 32, 2 / 32] * 8], 0.3
