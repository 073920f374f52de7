"""You drop the weight of classes with no true positive. They score 0, and their samples still
count: divide by len(y_true)."""

from collections import Counter
from statistics import fmean


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [2 * hits[label] / (support[label] + predicted[label]) for label in hits]
    return round(fmean(scores, [support[label] for label in hits]), 4) if hits else 0.0
