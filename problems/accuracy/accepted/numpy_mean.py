import numpy as np


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    return np.round(np.mean(np.array(y_true) == np.array(y_pred)), 4)
