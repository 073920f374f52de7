import numpy as np


def sigmoid(x: np.ndarray) -> np.ndarray:
    # This exponent is never above zero, so nothing overflows.
    small = np.exp(-np.abs(x))
    return np.where(x >= 0, 1, small) / (1 + small)
