"""You read the eigenvectors from the rows of NumPy's matrix. They are its columns: vectors[:, i]
belongs to values[i]."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    centred = np.array(points) - np.mean(points, axis=0)
    covariance = centred.T @ centred / (len(points) - 1)
    values, vectors = np.linalg.eigh(covariance)
    return vectors[::-1][:k].tolist(), values[::-1][:k].tolist()
