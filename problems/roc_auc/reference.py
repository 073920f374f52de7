from bisect import bisect_left, bisect_right


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    positives = [score for truth, score in zip(y_true, y_score) if truth == 1]
    negatives = sorted(score for truth, score in zip(y_true, y_score) if truth == 0)
    credit = 0.0
    for score in positives:
        wins = bisect_left(negatives, score)
        ties = bisect_right(negatives, score) - wins
        credit += wins + ties / 2
    return round(credit / (len(positives) * len(negatives)), 4)
