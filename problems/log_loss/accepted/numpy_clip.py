import numpy as np


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    eps = np.finfo(float).eps
    y, p = np.array(y_true), np.clip(y_prob, eps, 1 - eps)
    return np.round(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), 4)
