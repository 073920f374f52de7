"""You average precision and recall over the classes, then take one F1 of the two. Do it the other
way round: an F1 for each class first, then their mean."""

from collections import Counter
from statistics import fmean


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    classes = support | predicted
    precision = fmean(hits[label] / max(predicted[label], 1) for label in classes)
    recall = fmean(hits[label] / max(support[label], 1) for label in classes)
    return round(2 * precision * recall / (precision + recall), 4) if hits else 0.0
