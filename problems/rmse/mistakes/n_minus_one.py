"""You divide by n - 1, as a sample variance does. RMSE uses the plain mean: divide by n."""

from math import fsum, sqrt


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return round(sqrt(fsum((y - p) ** 2 for y, p in zip(y_true, y_pred)) / (len(y_true) - 1)), 4)
