"""You divide by zero when both lists have one group, or both have every sample alone. The groupings
are identical there: return 1.0."""

from collections import Counter
from math import comb


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    a, b, both = (
        sum(comb(size, 2) for size in Counter(labels).values())
        for labels in (labels_true, labels_pred, zip(labels_true, labels_pred))
    )
    expected, best = a * b / comb(len(labels_true), 2), (a + b) / 2
    return round((both - expected) / (best - expected), 4)
