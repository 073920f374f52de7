from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(values: np.ndarray, segments: np.ndarray, k: int) -> np.ndarray:
    groups = [values[segments == j] for j in range(k)]
    return np.array([rows.mean(axis=0) if len(rows) else 0 * values[0] for rows in groups]) + 0.0


def repair(values: np.ndarray, segments: np.ndarray, k: int) -> tuple:
    return values, segments % k, k


def samples() -> Iterator[tuple]:
    yield "two segments", ([[1], [10], [3]], [0, 1, 0], 2), "Segment 0 has the rows 1 and 3."
    yield (
        "two columns",
        ([[1, 2], [3, 6], [5, 5]], [1, 1, 0], 2),
        "The rows of the result are in the order of the segments' numbers.",
    )
    yield "empty segments", ([[4], [8]], [1, 1], 3), "Segments 0 and 2 have no rows."


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    n, k = rng.randint(12, 20), rng.randint(3, 6)
    values, segments = draw.normal(size=(n, k)).round(2), draw.integers(k, size=n)
    yield "as many segments as columns", (values, segments, k)
    yield "empty segments between", (values, 2 * segments + 1, 2 * k + 1)
    yield "all in one segment", (values, np.full(n, rng.randrange(k)), k)
    yield "a segment for each row", (values, draw.permutation(n), n)
    many = rng.randint(260, 300)
    yield "hundreds of rows in one segment", (draw.integers(1, 9, (many, 1)), [0] * many, 1)
