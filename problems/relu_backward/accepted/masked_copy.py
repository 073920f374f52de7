import numpy as np


def relu_backward(x: np.ndarray, upstream: np.ndarray, slope: float = 0.0) -> np.ndarray:
    dx = upstream.copy()
    dx[x <= 0] *= slope
    return dx
