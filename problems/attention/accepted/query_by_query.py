import numpy as np


def attention(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, mask: np.ndarray | None = None
) -> np.ndarray:
    output = np.zeros((*q.shape[:2], v.shape[2]))
    for s, i in np.ndindex(q.shape[:2]):
        allowed = slice(None) if mask is None else mask[i]
        scores = k[s, allowed] @ (q[s, i] * len(q[s, i]) ** -0.5)
        output[s, i] = np.exp(scores - np.logaddexp.reduce(scores)) @ v[s, allowed]
    return output
