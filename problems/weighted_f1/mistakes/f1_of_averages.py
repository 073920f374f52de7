"""You take weighted means of precision and recall, then one F1 of the two. Compute each class's F1
first, and weight those."""

from collections import Counter
from statistics import fmean


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    precisions = [hits[label] / max(predicted[label], 1) for label in support]
    precision = fmean(precisions, list(support.values()))
    recall = hits.total() / len(y_true)
    return round(2 * precision * recall / (precision + recall), 4) if hits else 0.0
