"""You divide by zero when both lists have a single group. Return 1.0 in that case."""

from collections import Counter
from math import fsum, log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    true, predicted = entropy(labels_true), entropy(labels_pred)
    shared = true + predicted - entropy(list(zip(labels_true, labels_pred)))
    return round(2 * shared / (true + predicted), 4)


def entropy(labels: list) -> float:
    size = len(labels)
    return fsum(count / size * log(size / count) for count in Counter(labels).values())
