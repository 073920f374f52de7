import numpy as np


def rms_norm(x: np.ndarray, gain: np.ndarray, eps: float = 1e-6) -> np.ndarray:
    mean_square = np.mean(x**2, axis=-1, keepdims=True)
    return gain * x / np.sqrt(mean_square + eps)
