import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


class KVCache:
    def __init__(self) -> None:
        self.keys, self.values = [], []

    def attend(self, q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
        """The outputs of the next tokens. Every array is (heads, t, d)."""
        self.keys.append(k)
        self.values.append(v)
        keys = np.concatenate(self.keys, axis=1)
        values = np.concatenate(self.values, axis=1)
        _, new, d = q.shape
        past = keys.shape[1] - new
        allowed = np.tri(new, past + new, past, dtype=bool)
        scores = q @ keys.swapaxes(1, 2) / np.sqrt(d)
        return softmax_rows(np.where(allowed, scores, -np.inf)) @ values
