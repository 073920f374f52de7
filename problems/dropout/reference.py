import numpy as np


def dropout(x: np.ndarray, p: float, training: bool) -> np.ndarray:
    """Return x after inverted dropout, where p is the chance of a drop."""
    if not training:
        return x
    if p == 1:
        return np.zeros_like(x)
    keep = np.random.random(x.shape) >= p
    return x * keep / (1 - p)
