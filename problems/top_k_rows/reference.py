import numpy as np


def top_k_rows(scores: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    # Negating sorts downwards, and a stable sort leaves ties in the order of their columns.
    indexes = np.argsort(-scores, axis=1, kind="stable")[:, :k]
    return np.take_along_axis(scores, indexes, axis=1), indexes
