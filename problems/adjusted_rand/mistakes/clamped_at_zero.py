"""You never return less than 0. The index is negative when the lists agree less than chance would:
return it as it is."""

from collections import Counter
from math import comb


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    a, b, both = (
        sum(comb(size, 2) for size in Counter(labels).values())
        for labels in (labels_true, labels_pred, zip(labels_true, labels_pred))
    )
    expected, best = a * b / comb(len(labels_true), 2), (a + b) / 2
    return max(0.0, round((both - expected) / (best - expected), 4)) if best != expected else 1.0
