"""Your results are the plain Rand index, the share of pairs on which the lists agree. Correct it
for chance: subtract E from both S and (A + B) / 2, then divide."""

from collections import Counter
from math import comb


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    a, b, both = (
        sum(comb(size, 2) for size in Counter(labels).values())
        for labels in (labels_true, labels_pred, zip(labels_true, labels_pred))
    )
    return round(1 - (a + b - 2 * both) / comb(len(labels_true), 2), 4)
