import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def multi_head_attention(
    x: np.ndarray,
    w_q: np.ndarray,
    w_k: np.ndarray,
    w_v: np.ndarray,
    w_o: np.ndarray,
    heads: int,
    causal: bool = False,
) -> np.ndarray:
    b, n, width = x.shape
    d = width // heads

    def split(projected: np.ndarray) -> np.ndarray:
        return projected.reshape(b, n, heads, d).swapaxes(1, 2)

    q, k, v = split(x @ w_q), split(x @ w_k), split(x @ w_v)
    scores = q @ k.swapaxes(2, 3) / np.sqrt(d)
    if causal:
        scores = np.where(np.tri(n, dtype=bool), scores, -np.inf)
    outputs = softmax_rows(scores) @ v
    return outputs.swapaxes(1, 2).reshape(b, n, width) @ w_o
