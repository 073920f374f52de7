import numpy as np


def dbscan(points: np.ndarray, eps: float, min_samples: int) -> np.ndarray:
    n, squares = len(points), (points**2).sum(axis=1)
    near = squares[:, None] + squares - 2 * points @ points.T <= eps**2
    core = near.sum(axis=1) >= min_samples
    # Each point takes the lowest index that reaches it through core points.
    roots, previous = np.where(core, np.arange(n), n), None
    while not np.array_equal(roots, previous):
        previous, roots = roots, np.where(near & core, roots, n).min(axis=1)
    return np.where(roots < n, np.unique(roots, return_inverse=True)[1], -1)
