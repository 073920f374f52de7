"""Your results are those of ordinary least squares, so alpha has no effect. Add it to the diagonal
of X.T @ X before solving."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    means = np.mean(features, axis=0)
    centred = np.array(features) - means
    weights = np.linalg.lstsq(centred, targets, rcond=1e-10)[0]
    intercept = np.mean(targets) - means @ weights
    return weights.tolist(), float(intercept)
