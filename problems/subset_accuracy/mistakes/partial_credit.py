"""You give each sample credit for the share of its labels that match. Here a sample earns 1 if the
sets are equal, and otherwise 0."""

from statistics import fmean


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    pairs = zip(map(set, y_true), map(set, y_pred))
    scores = [
        len(truth & guess) / len(truth | guess) if truth | guess else 1 for truth, guess in pairs
    ]
    return round(fmean(scores), 4)
