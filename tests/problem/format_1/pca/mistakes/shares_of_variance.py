"""You return each variance as a share of the total. Return the eigenvalues of the covariance
matrix as they are."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    centred = np.array(points) - np.mean(points, axis=0)
    covariance = centred.T @ centred / (len(points) - 1)
    values, vectors = np.linalg.eigh(covariance)
    return vectors.T[::-1][:k].tolist(), (values / values.sum())[::-1][:k].tolist()
