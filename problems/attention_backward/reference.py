import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def attention_backward(
    q: np.ndarray,
    k: np.ndarray,
    v: np.ndarray,
    upstream: np.ndarray,
    mask: np.ndarray | None = None,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    scale = 1 / np.sqrt(q.shape[-1])
    scores = scale * q @ k.swapaxes(1, 2)
    if mask is not None:
        scores = np.where(mask, scores, -np.inf)
    weights = softmax_rows(scores)

    dv = weights.swapaxes(1, 2) @ upstream
    dweights = upstream @ v.swapaxes(1, 2)
    mean = (weights * dweights).sum(axis=-1, keepdims=True)
    # A masked score has a weight of 0, and so gets no gradient.
    dscores = weights * (dweights - mean)
    dq = scale * dscores @ k
    dk = scale * dscores.swapaxes(1, 2) @ q
    return dq, dk, dv
