"""You divide by zero when all true values are equal. Return 1.0 there if every prediction is right,
and 0.0 otherwise."""

from statistics import fmean, pvariance


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    error = fmean((y - p) ** 2 for y, p in zip(y_true, y_pred))
    return round(1 - error / pvariance(y_true), 4)
