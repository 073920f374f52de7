from collections import Counter
from collections.abc import Hashable, Sequence
from math import log


def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    separate = entropy(labels_true) + entropy(labels_pred)
    if separate == 0:
        return 1.0
    mutual_information = separate - entropy(list(zip(labels_true, labels_pred)))
    return round(mutual_information / (separate / 2), 4)


def entropy(labels: Sequence[Hashable]) -> float:
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(share * log(share) for share in shares)
