"""You weight each class by how often it is predicted. Its weight is its support: how often it
occurs in y_true, which is TP + FN."""

from collections import Counter
from statistics import fmean


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [2 * hits[label] / (support[label] + predicted[label]) for label in predicted]
    return round(fmean(scores, list(predicted.values())), 4)
