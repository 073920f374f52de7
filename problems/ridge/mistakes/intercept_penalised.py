"""You penalise the intercept along with the weights. If you add a column of ones, put 0 in its
place on the penalty's diagonal; or centre the data and recover the intercept afterwards."""

import numpy as np


def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    design = np.column_stack([features, np.ones(len(features))])
    penalty = alpha * np.eye(design.shape[1])
    solution = np.linalg.inv(design.T @ design + penalty) @ design.T @ targets
    return solution[:-1].tolist(), float(solution[-1])
