"""You add alpha to every entry of X.T @ X. It belongs on the diagonal only: add alpha times the
identity matrix."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    means = np.mean(features, axis=0)
    centred = np.array(features) - means
    matrix = centred.T @ centred + alpha
    weights = np.linalg.lstsq(matrix, centred.T @ targets, rcond=1e-10)[0]
    intercept = np.mean(targets) - means @ weights
    return weights.tolist(), float(intercept)
