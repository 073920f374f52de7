"""You leave classes with no true positive out of the mean. They score 0, and still count in the
number that you divide by."""

from collections import Counter
from statistics import fmean


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [2 * hits[label] / (support[label] + predicted[label]) for label in hits]
    return round(fmean(scores or [0.0]), 4)
