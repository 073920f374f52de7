"""You divide by the geometric mean of the entropies. This problem uses the arithmetic mean, (H(U) +
H(V)) / 2."""

from collections import Counter
from math import fsum, log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    true, predicted = entropy(labels_true), entropy(labels_pred)
    if true == predicted == 0:
        return 1.0
    shared = true + predicted - entropy(list(zip(labels_true, labels_pred)))
    return round(shared / (true * predicted) ** 0.5, 4) if true and predicted else 0.0


def entropy(labels: list) -> float:
    size = len(labels)
    return fsum(count / size * log(size / count) for count in Counter(labels).values())
