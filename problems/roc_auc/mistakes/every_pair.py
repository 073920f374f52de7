"""Small inputs finish, but visiting every pair, or every sample for each threshold, is too slow
for large ones. Sort once, then count the negatives below each positive in one sweep or by binary
search."""


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    positives = [score for truth, score in zip(y_true, y_score) if truth]
    negatives = [score for truth, score in zip(y_true, y_score) if not truth]
    wins = sum((high > low) + (high == low) / 2 for high in positives for low in negatives)
    return round(wins / (len(positives) * len(negatives)), 4)
