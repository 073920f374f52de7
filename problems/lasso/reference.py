import numpy as np


def lasso(
    x: np.ndarray, targets: np.ndarray, alpha: float, sweeps: int
) -> tuple[np.ndarray, float]:
    means = x.mean(axis=0)
    centred = x - means
    residuals = targets - targets.mean()
    weights = np.zeros(x.shape[1])
    for _ in range(sweeps):
        for j, column in enumerate(centred.T):
            residuals += weights[j] * column
            pull = np.mean(column * residuals)
            # A constant column has no pull, so its zero variance is never divided by.
            excess = abs(pull) - alpha
            weights[j] = np.sign(pull) * excess / np.mean(column**2) if excess > 0 else 0
            residuals -= weights[j] * column
    return weights, float(targets.mean() - means @ weights)
