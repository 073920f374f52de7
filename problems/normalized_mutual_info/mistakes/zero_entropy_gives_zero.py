"""You return 0.0 when both entropies are zero. Two lists with one group each match perfectly:
return 1.0."""

from collections import Counter
from math import fsum, log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    true, predicted = entropy(labels_true), entropy(labels_pred)
    shared = true + predicted - entropy(list(zip(labels_true, labels_pred)))
    return round(2 * shared / (true + predicted), 4) if true + predicted else 0.0


def entropy(labels: list) -> float:
    size = len(labels)
    return fsum(count / size * log(size / count) for count in Counter(labels).values())
