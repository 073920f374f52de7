import heapq
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(scores: np.ndarray, k: int) -> tuple:
    rows = scores.tolist()
    indexes = [heapq.nlargest(k, range(len(row)), key=row.__getitem__) for row in rows]
    return np.array([heapq.nlargest(k, row) for row in rows]), np.array(indexes)


def repair(scores: np.ndarray, k: int) -> tuple:
    return scores, (k - 1) % scores.shape[1] + 1


def samples() -> Iterator[tuple]:
    yield "one row", ([[3, 9, 1, 5]], 2), "The 9 is in column 1, and the 5 in column 3."
    yield (
        "each row on its own",
        ([[1, 2, 3], [-1, -5, -2]], 1),
        "With k = 1, the results still have two axes.",
    )
    yield "ties", ([[4, 7, 4, 7, 4]], 3), "Both 7s get in, and then the first of the 4s."


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    m = rng.randint(50, 80)
    yield "many ties in long rows", (draw.integers(4, size=(4, m)), m // 2)
    yield "all equal", (np.full((2, m), rng.randint(1, 9)), rng.randint(3, 9))
    yield "the whole row", (draw.integers(-20, 0, (3, m)), m)
    yield "scores that nearly tie", (1 + draw.integers(9, size=(3, 8)) * 2.0**-36, 4)


def probes(rng: Random) -> Iterator[tuple]:
    """An unstable sort may keep ties in order until a row is long."""
    for m in (8, 17, 20, 24):
        yield [rng.choices([0, 1], k=m)], m // 2
    for gap in (1e-4, 1e-8, 1e-12):
        yield [[1, 1 + gap]], 1
