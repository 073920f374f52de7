import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    # Centring takes the intercept out of the equations, and so out of the penalty.
    means = np.mean(features, axis=0)
    centred = np.array(features) - means
    matrix = centred.T @ centred + alpha * np.eye(len(means))
    # Centred columns add up to zero, so centring the targets too would change nothing.
    weights = np.linalg.solve(matrix, centred.T @ targets)
    intercept = np.mean(targets) - means @ weights
    return weights.tolist(), float(intercept)
