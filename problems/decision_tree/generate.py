from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from random import Random

import numpy as np


def oracle(x: np.ndarray, labels: np.ndarray, queries: np.ndarray, max_depth: int) -> dict:
    def classify(x: np.ndarray, labels: np.ndarray, rows: np.ndarray, depth: int) -> np.ndarray:
        answers = np.full(len(rows), max(sorted(labels), key=labels.tolist().count))
        best = max(splits(x, labels), key=lambda split: split[2], default=None)
        if best and depth < max_depth and np.ptp(labels):
            for side in np.less_equal, np.greater:
                kept, asked = side(x[:, best[0]], best[1]), side(rows[:, best[0]], best[1])
                answers[asked] = classify(x[kept], labels[kept], rows[asked], depth + 1)
        return answers

    answers = classify(x, labels, np.vstack([x, queries]), 0)
    return {"training_rows": answers[: len(x)], "queries": answers[len(x) :]}


def purity(labels: np.ndarray) -> Fraction:
    """The number of rows times 1 minus their impurity, exactly."""
    return Fraction(sum(count**2 for count in Counter(labels.tolist()).values()), len(labels))


def splits(x: np.ndarray, labels: np.ndarray) -> Iterator[tuple[int, float, Fraction]]:
    for feature, column in enumerate(x.T):
        for low, high in pairwise(sorted(set(column.tolist()))):
            after = purity(labels[column <= low]) + purity(labels[column >= high])
            yield feature, (low + high) / 2, (after - purity(labels)) / len(labels)


def promise(x: np.ndarray, labels: np.ndarray, queries: np.ndarray, max_depth: int) -> bool:
    return np.all(((gaps := np.diff(np.sort(x, axis=0), axis=0)) == 0) | (gaps >= 1e-6))


def samples() -> Iterator[tuple]:
    yield (
        "one question",
        ([[1], [2], [6]], [0, 0, 1], [[3], [4], [5]], 3),
        "The threshold is 4, and both sides are pure. A value of exactly 4 goes left.",
    )
    yield (
        "too shallow",
        ([[1], [2], [3]], [5, 2, 7], [[9]], 1),
        "Both thresholds tie, so 1.5 is taken. "
        "The right leaf holds 2 and 7, and predicts the smaller.",
    )
    yield (
        "exclusive or",
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], [[0.25, 0.75]], 2),
        "The first split gains nothing, but lets the second separate the classes.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(12, 20)
    yield "only a root", case(rng, n, 0)
    yield "a stump", case(rng, n, 1)
    for _ in range(8):
        yield "ties, and queries on thresholds", case(rng, n, rng.randint(2, 6))
    x, labels, queries, _ = case(rng, n, 0)
    yield "equal rows with different labels", (x // 3, labels, queries, 6)
    yield (
        "no first split gains anything",
        ([[0, 0], [0, n], [n, 0], [n, n]], [1, 3, 3, 1], queries, 2),
    )
    yield (
        "a chain of splits",
        ([[i] for i in range(n)], [i % 2 for i in range(n)], queries[:, :1], 6),
    )
    yield "values that are very close", (90 + x / 2**18, labels, 90 + queries / 2**18, 4)


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(40):
        yield case(rng, rng.randint(3, 8), rng.randint(1, 3), m=3)
    for label in 1, 2, 3:
        yield [[0, 0], [0, 1], [1, 0], [1, 1]], [0, label, label, 0], [[0, 1]], 2
    yield [[90], [90 + 2**-18]], [0, 1], [[0]], 1
    yield [[i] for i in range(7)], list(range(7)), [[0]], 6


def case(rng: Random, n: int, max_depth: int, m: int = 20) -> tuple:
    return grid(rng, n, 2), rng.choices(range(3), k=n), grid(rng, m, 2, 12) / 2, max_depth


def grid(rng: Random, n: int, d: int, values: int = 6) -> np.ndarray:
    return np.array([rng.choices(range(values), k=d) for _ in range(n)], float)
