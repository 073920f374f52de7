"""Your results are the standard deviation of the errors, which forgives a model that is always off
by the same amount. Square the errors themselves, without subtracting their mean."""

from statistics import pstdev


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return round(pstdev([y - p for y, p in zip(y_true, y_pred)]), 4)
