import numpy as np


def batch_norm_backward(
    x: np.ndarray, gamma: np.ndarray, upstream: np.ndarray, eps: float = 1e-5
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    std = np.sqrt(x.var(axis=0) + eps)
    z = (x - x.mean(axis=0)) / std
    dz = upstream * gamma
    through_mean = dz.mean(axis=0)
    through_variance = z * (dz * z).mean(axis=0)
    dx = (dz - through_mean - through_variance) / std
    return dx, (upstream * z).sum(axis=0), upstream.sum(axis=0)
