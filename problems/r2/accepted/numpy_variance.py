import numpy as np


def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    error, variance = np.mean(np.subtract(y_true, y_pred) ** 2), np.var(y_true)
    if variance == 0:
        return float(error == 0)
    return np.round(1 - error / variance, 4)
