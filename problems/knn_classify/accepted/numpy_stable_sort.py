import numpy as np


def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    distances = np.linalg.norm(np.array(queries)[:, None] - np.array(train), axis=2)
    nearest = np.argsort(distances, axis=1, kind="stable")[:, :k]
    classes, codes = np.unique(labels, return_inverse=True)
    return [classes[np.bincount(votes).argmax()] for votes in codes[nearest]]
