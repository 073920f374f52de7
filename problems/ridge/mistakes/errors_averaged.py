"""You minimise the mean squared error plus the penalty, which makes the penalty n times too
strong. Sum the errors: do not divide by n."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    means = np.mean(features, axis=0)
    centred = np.array(features) - means
    matrix = centred.T @ centred + len(targets) * alpha * np.eye(len(means))
    weights = np.linalg.solve(matrix, centred.T @ targets)
    intercept = np.mean(targets) - means @ weights
    return weights.tolist(), float(intercept)
