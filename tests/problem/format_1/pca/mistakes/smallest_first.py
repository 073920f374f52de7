"""You return the directions of least variance. numpy.linalg.eigh sorts its eigenvalues upwards:
reverse them, and the eigenvectors with them."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    centred = np.array(points) - np.mean(points, axis=0)
    covariance = centred.T @ centred / (len(points) - 1)
    values, vectors = np.linalg.eigh(covariance)
    return vectors.T[:k].tolist(), values[:k].tolist()
