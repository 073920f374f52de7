import numpy as np


def grouped_query_attention(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
    b, groups, n, d = k.shape
    scores = np.einsum("bgsid,bgjd->bgsij", q.reshape(b, groups, -1, n, d) * d**-0.5, k)
    scores += np.triu(np.full((n, n), -1e9), 1)
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    return np.einsum("bgsij,bgjd->bgsid", weights, v).reshape(q.shape)
