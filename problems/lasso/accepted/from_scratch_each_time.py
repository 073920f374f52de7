import numpy as np


def lasso(
    x: np.ndarray, targets: np.ndarray, alpha: float, sweeps: int
) -> tuple[np.ndarray, float]:
    (n, d), centred, y = x.shape, x - x.mean(axis=0), targets - targets.mean()
    weights = np.zeros(d)
    for j in list(range(d)) * sweeps:
        weights[j] = 0
        rho = centred[:, j] @ (y - centred @ weights)
        shrunk = max(rho - n * alpha, 0) + min(rho + n * alpha, 0)
        weights[j] = shrunk / (centred[:, j] @ centred[:, j] + 1e-12)
    return weights, targets.mean() - x.mean(axis=0) @ weights
