from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.model_selection import KFold

Arguments = tuple[int, int]


def oracle(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
    return list(KFold(n_splits=k, shuffle=False).split(np.zeros(n)))


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield "equal folds", (4, 2), "Each half is tested once, while the other half trains."
    yield "a remainder", (5, 3), "5 = 3 * 1 + 2, so the first two folds get an extra index."
    yield "leave one out", (3, 3), "With as many folds as samples, each fold is one index."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def sized(k: int, remainder: int) -> Arguments:
        return k * rng.randint(10, 25) + remainder, k

    many = rng.randint(18, 28)
    yield "two equal folds", sized(2, 0)
    yield "two unequal folds", sized(2, 1)
    yield "five equal folds", sized(5, 0)
    yield "ten equal folds", sized(10, 0)
    yield "one left over", sized(7, 1)
    yield "two left over", sized(6, 2)
    yield "half the folds are larger", sized(8, 4)
    yield "all folds but one are larger", sized(9, 8)
    yield "leave one out", (many, many)
    yield "one more sample than folds", (many + 1, many)
    yield "just under two samples a fold", (2 * many - 1, many)
    yield "two samples a fold", (2 * many, many)
    # A small set of indexes is the likeliest to come out of order.
    for number, n in enumerate(rng.sample(range(33, 38), 4), 1):
        yield f"few samples {number}", (n, 2 + number // 4)
    for number, n in enumerate(rng.sample(range(60, 250), 16), 1):
        yield f"random {number}", (n, rng.randint(11, 20) if number % 2 else rng.randint(3, 4))
    yield "largest, most folds", (1000, 30)
    yield "largest, few folds", (1000, rng.choice([3, 6, 7, 9]))


def probes(rng: Random) -> Iterator[Arguments]:
    for n in range(2, 18):
        for k in range(2, n + 1):
            yield n, k
    yield 130, 2  # indexes beyond a signed byte
    yield 260, 2
