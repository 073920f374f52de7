"""You return 1.0 for every constant target. That needs every prediction to be right; otherwise the
score is 0.0."""

from statistics import fmean, pvariance


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return 1.0
    error = fmean((y - p) ** 2 for y, p in zip(y_true, y_pred))
    return round(1 - error / pvariance(y_true), 4)
