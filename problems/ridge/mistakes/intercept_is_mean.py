"""Your intercept is the mean target, which is right only for centred features. Subtract the dot
product of the weights and the feature means."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    means = np.mean(features, axis=0)
    centred = np.array(features) - means
    matrix = centred.T @ centred + alpha * np.eye(len(means))
    weights = np.linalg.solve(matrix, centred.T @ targets)
    intercept = np.mean(targets)
    return weights.tolist(), float(intercept)
