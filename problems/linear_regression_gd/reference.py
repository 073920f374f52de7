import numpy as np


def linear_regression_gd(
    x: np.ndarray, y: np.ndarray, lr: float, steps: int
) -> tuple[np.ndarray, float]:
    n, d = x.shape
    weights, bias = np.zeros(d), 0.0
    for _ in range(steps):
        errors = x @ weights + bias - y
        slopes = 2 * errors / n
        weights -= lr * (x.T @ slopes)
        bias -= lr * slopes.sum()
    return weights, float(bias)
