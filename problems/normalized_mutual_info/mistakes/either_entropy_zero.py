"""You return 1.0 as soon as one list has a single group. That is right only if both have; otherwise
they share no information, and the score is 0.0."""

from collections import Counter
from math import fsum, log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    true, predicted = entropy(labels_true), entropy(labels_pred)
    if true == 0 or predicted == 0:
        return 1.0
    shared = true + predicted - entropy(list(zip(labels_true, labels_pred)))
    return round(2 * shared / (true + predicted), 4)


def entropy(labels: list) -> float:
    size = len(labels)
    return fsum(count / size * log(size / count) for count in Counter(labels).values())
