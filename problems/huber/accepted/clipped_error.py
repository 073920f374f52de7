import numpy as np


def huber_loss(y_true: np.ndarray, y_pred: np.ndarray, delta: float = 1.0) -> float:
    error = y_pred - y_true
    slope = error.clip(-delta, delta)
    return slope @ (error - slope / 2) / len(error)
