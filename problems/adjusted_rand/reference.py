from collections import Counter
from collections.abc import Hashable, Iterable
from math import comb


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    in_truth = pairs_together(labels_true)
    in_prediction = pairs_together(labels_pred)
    in_both = pairs_together(zip(labels_true, labels_pred))
    expected = in_truth * in_prediction / comb(len(labels_true), 2)
    best = (in_truth + in_prediction) / 2
    if best == expected:
        return 1.0
    return round((in_both - expected) / (best - expected), 4)


def pairs_together(labels: Iterable[Hashable]) -> int:
    return sum(comb(size, 2) for size in Counter(labels).values())
