import numpy as np


def kmeans_plus_plus(points: np.ndarray, draws: np.ndarray) -> np.ndarray:
    chosen, weights = [], np.ones(len(points))
    for draw in draws:
        chosen.append(np.searchsorted(np.cumsum(weights / weights.sum()), draw, side="right"))
        weights = np.linalg.norm(points[:, None] - points[chosen], axis=2).min(axis=1) ** 2
    return np.array(chosen)
