"""Your directions are right, but your variances divide by n. Divide by n - 1."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    centred = np.array(points) - np.mean(points, axis=0)
    covariance = centred.T @ centred / len(points)
    values, vectors = np.linalg.eigh(covariance)
    return vectors.T[::-1][:k].tolist(), values[::-1][:k].tolist()
