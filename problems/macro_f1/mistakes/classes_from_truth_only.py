"""You average over the classes in y_true only. A class that is only predicted has an F1 of 0 and
counts too: take the classes from both lists."""

from collections import Counter
from statistics import fmean


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [2 * hits[label] / (support[label] + predicted[label]) for label in support]
    return round(fmean(scores), 4)
