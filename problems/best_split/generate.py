from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from random import Random

import numpy as np

CLEARLY_NOT_TIED = 1e-7


def oracle(x: np.ndarray, labels: np.ndarray) -> tuple[int, float, float] | None:
    best = max(splits(x, labels), key=lambda split: split[2], default=None)
    return best and (best[0], best[1], float(best[2]))


def purity(labels: np.ndarray) -> Fraction:
    """The number of rows times 1 minus their impurity, exactly."""
    return Fraction(sum(count**2 for count in Counter(labels.tolist()).values()), len(labels))


def splits(x: np.ndarray, labels: np.ndarray) -> Iterator[tuple[int, float, Fraction]]:
    for feature, column in enumerate(x.T):
        for low, high in pairwise(sorted(set(column.tolist()))):
            after = purity(labels[column <= low]) + purity(labels[column >= high])
            yield feature, (low + high) / 2, (after - purity(labels)) / len(labels)


def promise(x: np.ndarray, labels: np.ndarray) -> bool:
    return np.all(((gaps := np.diff(np.sort(x, axis=0), axis=0)) == 0) | (gaps >= 1e-6))


def samples() -> Iterator[tuple]:
    yield (
        "a clean split",
        ([[1, 5], [2, 9], [3, 4], [4, 7]], [0, 1, 0, 1]),
        "The second feature separates the classes between 5 and 7. "
        "The impurity falls from 0.5 to 0.",
    )
    yield (
        "a tie",
        ([[1], [2], [4]], [0, 1, 0]),
        "Both 1.5 and 3 leave one pure row and a mixed pair: 4/9 - (2/3) * 0.5. "
        "The lower one wins.",
    )
    yield "nothing to split", ([[3], [3]], [0, 1]), "The only feature is constant."


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(12, 30)
    x, labels = grid(rng, n, 2), rng.choices(range(3), k=n)
    yield "repeated values", (x, labels)
    yield "a feature and its mirror image", (np.hstack([x, -x]), labels)
    yield "one class", (x + n, [4] * n)
    yield "a constant first feature", (np.insert(x, 0, 7, axis=1), labels)
    yield "no split gains anything", (np.repeat(x, 2, axis=0) - n, [0, 1] * n)
    yield "values that are very close", (90 + x / 2**18, labels)
    for _ in range(12):
        yield "gains that are equal on paper", mirrored(rng, rng.randint(9, 14))
    size = rng.randint(54, 60)
    steps = np.array(rng.sample(range(size), size))
    yield "many thresholds, and the last is best", (steps[:, None], (steps == size - 1) * 1)
    yield "gains that are close, but not tied", close_gains(rng)


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(30):
        yield mirrored(rng, rng.randint(3, 7))
    yield [[90], [90 + 2**-18]], [0, 1]
    yield [[i] for i in range(60)], [0] * 59 + [1]
    yield close_gains(rng)


def close_gains(rng: Random) -> tuple:
    """Two features with one threshold each. The second gains more, but only just."""
    zeros, ones = rng.randint(24, 30), rng.randint(17, 23)
    labels = np.repeat([0, 1], [zeros, ones])
    columns = [
        np.r_[np.arange(zeros) < a, np.arange(ones) < b] * 1.0
        for a in range(1, zeros)
        for b in range(1, ones)
    ]
    gains = np.array([oracle(column[:, None], labels)[2] for column in columns])
    order = gains.argsort(kind="stable")
    gaps = np.diff(gains[order])
    i = np.where(gaps > CLEARLY_NOT_TIED, gaps, np.inf).argmin()
    return np.column_stack([columns[order[i]], columns[order[i + 1]]]), labels


def mirrored(rng: Random, n: int) -> tuple:
    return [[i, -i] for i in range(n)], rng.choices(range(3), k=n)


def grid(rng: Random, n: int, d: int, values: int = 6) -> np.ndarray:
    return np.array([rng.choices(range(values), k=d) for _ in range(n)], float)
