"""You return 0.0 for every constant target. If the predictions are all exactly right, the score is
1.0."""

from statistics import fmean, pvariance


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return 0.0
    error = fmean((y - p) ** 2 for y, p in zip(y_true, y_pred))
    return round(1 - error / pvariance(y_true), 4)
