import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    values, vectors = np.linalg.eig(np.cov(points, rowvar=False))
    order = np.argsort(-values.real)[:k]
    return vectors.real[:, order].T, values.real[order]
