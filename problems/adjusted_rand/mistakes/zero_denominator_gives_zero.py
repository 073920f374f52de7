"""You return 0.0 when the denominator is zero. That happens only for identical groupings, so the
score is 1.0."""

from collections import Counter
from math import comb


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    a, b, both = (
        sum(comb(size, 2) for size in Counter(labels).values())
        for labels in (labels_true, labels_pred, zip(labels_true, labels_pred))
    )
    expected, best = a * b / comb(len(labels_true), 2), (a + b) / 2
    return round((both - expected) / (best - expected), 4) if best != expected else 0.0
