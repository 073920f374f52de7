import numpy as np


def attention_backward(
    q: np.ndarray,
    k: np.ndarray,
    v: np.ndarray,
    upstream: np.ndarray,
    mask: np.ndarray | None = None,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    dq, dk, dv = np.zeros_like(q), np.zeros_like(k), np.zeros_like(v)
    root = q.shape[2] ** 0.5
    for s, i in np.ndindex(q.shape[:2]):
        scores = k[s] @ q[s, i] / root - (0 if mask is None else 1e9 * ~mask[i])
        p = np.exp(scores - np.logaddexp.reduce(scores))
        dscores = (np.diag(p) - np.outer(p, p)) @ v[s] @ upstream[s, i] / root
        dq[s, i] = dscores @ k[s]
        dk[s] += np.outer(dscores, q[s, i])
        dv[s] += np.outer(p, upstream[s, i])
    return dq, dk, dv
