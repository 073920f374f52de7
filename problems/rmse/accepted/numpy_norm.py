import numpy as np


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    return np.round(np.linalg.norm(np.subtract(y_true, y_pred)) / np.sqrt(len(y_true)), 4)
