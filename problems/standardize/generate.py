from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.preprocessing import StandardScaler

Table = list[list[float]]
# Columns that a hasty test takes for constant, or otherwise mishandles.
PATTERNS = {
    "first and last values are equal": [1, 3, 1],
    "only the last value differs": [1, 1, 1, 1, 2],
    "the first value is the mean": [2, 1, 3],
    "a mean of zero": [-1, 1],
}


def oracle(train: Table, test: Table) -> Table:
    return StandardScaler().fit(train).transform(test).tolist()


def promise(train: Table, test: Table) -> bool:
    # Only then is a constant's mean exact whether one sums x, x / n or x * (1 / n).
    n, first = len(train), np.array(train[0])
    is_exact = (first == 0) | (n <= 2) | ((first % 0.25 == 0) & (n.bit_count() == 1))
    return np.where(np.ptp(train, axis=0) == 0, is_exact, np.std(train, axis=0) > 0.1001).all()


def samples() -> Iterator[tuple]:
    yield (
        "two features",
        ([[1, 100], [3, 300]], [[3, 150], [0, 200]]),
        "The columns of `train` have means 2 and 200, and deviations 1 and 100.",
    )
    yield (
        "the training rows themselves",
        ([[2], [4], [6]], [[2], [4], [6]]),
        "The mean is 4 and the variance is (4 + 0 + 4) / 3, so the deviation is about 1.633.",
    )
    yield (
        "a constant column",
        ([[5, 0], [5, 4]], [[7.5, 5]]),
        "The first column is constant, so it is only shifted: 7.5 - 5. The second is (5 - 2) / 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def around(middle: float, reach: float) -> list[float]:
        return [round(middle + rng.uniform(-reach, reach), 2) for _ in range(16)]

    constant = [rng.randint(-400, 400) / 4] * 16
    yield "one training row", tested(rng, *[[value] for value in around(0, 50)[:3]])
    yield "a constant column", tested(rng, around(5, 10), constant, around(-20, 4))
    yield "very different scales", tested(rng, around(0, 0.5), around(0, 300))
    yield "a small spread, far from zero", tested(rng, around(990, 0.4), around(-990, 0.4))
    for name, pattern in PATTERNS.items():
        step = rng.randint(2, 20)
        yield name, tested(rng, [step * value for value in pattern])


def tested(rng: Random, *columns: list[float]) -> tuple[Table, Table]:
    """With test rows whose rounding an epsilon of 1e-8 cannot tip."""
    train = np.transpose(columns).tolist()
    while True:
        test = [[round(x + rng.uniform(-2, 2), 2) for x in rng.choice(train)] for _ in range(3)]
        low, high = np.multiply.outer([1 - 2e-7, 1 + 2e-7], oracle(train, test)).round(4)
        if np.array_equal(low, high):
            return train, test
