"""You return singular values in place of variances. Square each one, and divide by n - 1."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    _, singular, directions = np.linalg.svd(points - np.mean(points, axis=0), full_matrices=False)
    return directions[:k].tolist(), singular[:k].tolist()
