"""You divide the weighted sum by the number of classes. Divide by the sum of the weights, which is
the number of samples."""

from collections import Counter
from statistics import fmean


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [
        support[label] * 2 * hits[label] / (support[label] + predicted[label])
        for label in support | predicted
    ]
    return round(fmean(scores), 4)
