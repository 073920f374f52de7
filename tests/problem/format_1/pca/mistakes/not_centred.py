"""You skip the centring, so your first component leans towards the mean of the points. Subtract
each column's mean first."""

import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    table = np.array(points)
    covariance = table.T @ table / (len(points) - 1)
    values, vectors = np.linalg.eigh(covariance)
    return vectors.T[::-1][:k].tolist(), values[::-1][:k].tolist()
