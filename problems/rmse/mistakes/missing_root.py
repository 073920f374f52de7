"""Your results are the mean squared error. Take its square root."""

from statistics import fmean


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return round(fmean((y - p) ** 2 for y, p in zip(y_true, y_pred)), 4)
