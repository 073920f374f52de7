import numpy as np


def top_p_filter(probs: np.ndarray, p: float) -> np.ndarray:
    own, other = probs[:, :, None], probs[:, None, :]
    ahead = (other > own) | ((other == own) & np.tri(probs.shape[1], k=-1, dtype=bool))
    kept = probs * ((ahead * other).sum(2) < p)
    return kept / kept.sum(1)[:, None]
