import numpy as np


def attention(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, mask: np.ndarray | None = None
) -> np.ndarray:
    scores = np.einsum("bnd,bmd->bnm", q, k) / k.shape[2] ** 0.5
    if mask is not None:
        scores += -1e9 * ~mask
    weights = np.exp(scores - scores.max(2, keepdims=True))
    return weights @ v / (weights.sum(2, keepdims=True) + 1e-9)
