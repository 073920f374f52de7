import numpy as np


def pairwise_distances(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    # Shapes (n, 1, d) and (m, d) broadcast to (n, m, d).
    differences = x[:, None, :] - y
    return np.sqrt((differences**2).sum(axis=2))
