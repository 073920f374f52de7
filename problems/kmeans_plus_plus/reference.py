import numpy as np


def kmeans_plus_plus(points: np.ndarray, draws: np.ndarray) -> np.ndarray:
    weights = np.ones(len(points))
    nearest = np.full(len(points), np.inf)
    chosen = []
    for draw in draws:
        totals = np.cumsum(weights)
        index = np.argmax(totals > draw * totals[-1])
        chosen.append(index)
        squares = np.sum((points - points[index]) ** 2, axis=1)
        weights = nearest = np.minimum(nearest, squares)
    return np.array(chosen)
