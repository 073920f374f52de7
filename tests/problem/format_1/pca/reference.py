import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    centred = np.array(points) - np.mean(points, axis=0)
    covariance = centred.T @ centred / (len(points) - 1)
    # eigh puts the smallest eigenvalue first, and the eigenvectors in columns.
    values, vectors = np.linalg.eigh(covariance)
    return vectors.T[::-1][:k].tolist(), values[::-1][:k].tolist()
