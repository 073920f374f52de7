import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def grouped_query_attention(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
    _, heads, n, d = q.shape
    groups = k.shape[1]
    group_of = np.arange(heads) // (heads // groups)
    scores = q @ k[:, group_of].swapaxes(2, 3) / np.sqrt(d)
    scores = np.where(np.tri(n, dtype=bool), scores, -np.inf)
    return softmax_rows(scores) @ v[:, group_of]
