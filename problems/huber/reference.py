import numpy as np


def huber_loss(y_true: np.ndarray, y_pred: np.ndarray, delta: float = 1.0) -> float:
    size = np.abs(y_true - y_pred)
    losses = np.where(size <= delta, size**2 / 2, delta * (size - delta / 2))
    return float(losses.mean())
