"""You take the root of the sum of squares, which grows with the number of samples. Divide the sum
by n before the root."""

from math import fsum, sqrt


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return round(sqrt(fsum((y - p) ** 2 for y, p in zip(y_true, y_pred))), 4)
