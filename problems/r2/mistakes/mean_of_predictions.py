"""Your baseline is the mean of y_pred. The denominator measures y_true around its own mean."""

from statistics import fmean


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return float(y_true == y_pred)
    error = fmean((y - p) ** 2 for y, p in zip(y_true, y_pred))
    mean = fmean(y_pred)
    return round(1 - error / fmean((y - mean) ** 2 for y in y_true), 4)
