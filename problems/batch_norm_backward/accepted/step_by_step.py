import numpy as np


def batch_norm_backward(
    x: np.ndarray, gamma: np.ndarray, upstream: np.ndarray, eps: float = 1e-5
) -> tuple:
    n = len(x)
    mean = sum(x) / n
    centred, var = x - mean, sum(x * x) / n - mean * mean + eps
    dz = upstream * gamma
    dvar = sum(dz * centred) * -0.5 * var**-1.5
    dmean = -sum(dz) * var**-0.5 - 2 * dvar * sum(centred) / n
    dx = dz * var**-0.5 + 2 * dvar * centred / n + dmean / n
    return dx, sum(upstream * centred) * var**-0.5, sum(upstream)
