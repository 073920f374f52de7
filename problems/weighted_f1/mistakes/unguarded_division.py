"""You divide by zero for a class with no true positive. Give that class an F1 of 0, or use 2 TP /
(2 TP + FP + FN), which needs no special case."""

from collections import Counter
from statistics import fmean


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = []
    for label in support | predicted:
        precision, recall = hits[label] / predicted[label], hits[label] / support[label]
        scores.append(2 * precision * recall / (precision + recall))
    return round(fmean(scores, [support[label] for label in support | predicted]), 4)
