"""Your results are the explained variance, which forgives a constant offset. The numerator is the
mean of the squared errors, not the variance of the errors."""

from statistics import pvariance


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return float(y_true == y_pred)
    errors = [y - p for y, p in zip(y_true, y_pred)]
    return round(1 - pvariance(errors) / pvariance(y_true), 4)
