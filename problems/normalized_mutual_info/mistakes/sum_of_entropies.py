"""You divide by the sum of the entropies, so a perfect match scores 0.5. Divide by their mean."""

from collections import Counter
from math import fsum, log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    true, predicted = entropy(labels_true), entropy(labels_pred)
    if true == predicted == 0:
        return 1.0
    shared = true + predicted - entropy(list(zip(labels_true, labels_pred)))
    return round(shared / (true + predicted), 4)


def entropy(labels: list) -> float:
    size = len(labels)
    return fsum(count / size * log(size / count) for count in Counter(labels).values())
