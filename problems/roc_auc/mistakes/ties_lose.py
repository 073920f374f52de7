"""You give nothing for a positive and a negative with equal scores. Such a pair is half a win."""

from bisect import bisect_left


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    negatives = sorted(score for truth, score in zip(y_true, y_score) if not truth)
    wins = [bisect_left(negatives, score) for truth, score in zip(y_true, y_score) if truth]
    return round(sum(wins) / (len(wins) * len(negatives)), 4)
