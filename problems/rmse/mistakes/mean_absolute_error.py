"""Your results are the mean absolute error, which is what a root of each square gives. Average the
squares first, and take one root at the end."""

from statistics import fmean


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return round(fmean(abs(y - p) for y, p in zip(y_true, y_pred)), 4)
