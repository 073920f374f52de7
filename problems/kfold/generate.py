from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.model_selection import KFold


def oracle(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
    return list(KFold(n_splits=k, shuffle=False).split(np.zeros(n)))


def samples() -> Iterator[tuple]:
    yield "equal folds", (4, 2), "Each half is tested once, while the other half trains."
    yield "a remainder", (5, 3), "5 = 3 * 1 + 2, so the first two folds get an extra index."
    yield "leave one out", (3, 3), "With as many folds as samples, each fold is one index."


def hidden(rng: Random) -> Iterator[tuple]:
    k, size, many = rng.randint(5, 10), rng.randint(10, 25), rng.randint(18, 28)
    yield "equal folds", (k * size, k)
    yield "one left over", (k * size + 1, k)
    yield "all folds but one are larger", (k * size - 1, k)
    yield "leave one out", (many, many)
    yield "one more sample than folds", (many + 1, many)
    yield "just under two samples a fold", (2 * many - 1, many)
    # A small set of indexes is the likeliest to come out of order.
    for n in rng.sample(range(33, 38), 3):
        yield "few samples", (n, 2)


def probes(rng: Random) -> Iterator[tuple]:
    for n in range(2, 18):
        for k in range(2, min(n, 9) + 1):
            yield n, k
