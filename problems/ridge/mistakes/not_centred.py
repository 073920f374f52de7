"""You solve for the weights as if the line went through the origin. Subtract the column means from
the features first."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    means = np.mean(features, axis=0)
    table = np.array(features)
    matrix = table.T @ table + alpha * np.eye(len(means))
    weights = np.linalg.solve(matrix, table.T @ targets)
    intercept = np.mean(targets) - means @ weights
    return weights.tolist(), float(intercept)
