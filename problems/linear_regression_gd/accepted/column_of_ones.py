import numpy as np


def linear_regression_gd(
    x: np.ndarray, y: np.ndarray, lr: float, steps: int
) -> tuple[np.ndarray, float]:
    design = np.column_stack([x, np.ones(len(x))])
    gram, target = design.T @ design / len(x), design.T @ y / len(x)
    theta = np.zeros(len(gram))
    for _ in range(steps):
        theta = theta - 2 * lr * (gram @ theta - target)
    return theta[:-1], theta[-1]
