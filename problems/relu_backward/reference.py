import numpy as np


def relu_backward(x: np.ndarray, upstream: np.ndarray, slope: float = 0.0) -> np.ndarray:
    derivative = np.where(x > 0, 1.0, slope)
    return upstream * derivative
