"""Your results are 1 minus the AUC. A pair is a win when the positive has the higher score: check
the direction of your sort, and which class you treat as positive."""

from bisect import bisect_left, bisect_right


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    positives = sorted(score for truth, score in zip(y_true, y_score) if truth)
    negatives = [score for truth, score in zip(y_true, y_score) if not truth]
    wins = sum(bisect_left(positives, s) + bisect_right(positives, s) for s in negatives) / 2
    return round(wins / (len(positives) * len(negatives)), 4)
