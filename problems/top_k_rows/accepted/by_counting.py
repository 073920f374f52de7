import numpy as np


def top_k_rows(scores: np.ndarray, k: int) -> tuple:
    own, other = scores[:, :, None], scores[:, None, :]
    is_earlier = np.tri(scores.shape[1], k=-1, dtype=bool)
    ranks = ((other > own) | ((other == own) & is_earlier)).sum(axis=2)
    indexes = (ranks[:, :, None] == np.arange(k)).argmax(axis=1)
    return scores[np.arange(len(scores))[:, None], indexes], indexes
