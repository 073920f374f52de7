import numpy as np


def mean_absolute_error(y_true: list[float], y_pred: list[float]) -> float:
    return round(float(np.abs(np.subtract(y_true, y_pred)).mean()), 4)
