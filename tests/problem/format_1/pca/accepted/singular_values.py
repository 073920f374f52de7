import numpy as np


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    _, singular, directions = np.linalg.svd(points - np.mean(points, axis=0), full_matrices=False)
    return directions[:k].tolist(), (singular[:k] ** 2 / (len(points) - 1)).tolist()
