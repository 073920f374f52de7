import numpy as np


def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    errors = np.subtract(y_true, y_pred)
    return np.round(np.maximum(alpha * errors, (alpha - 1) * errors).mean(), 4)
