import numpy as np


class KVCache:
    def __init__(self) -> None:
        self.seen = []

    def attend(self, q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
        output = np.empty(q.shape)
        for i in range(q.shape[1]):
            self.seen.append((k[:, i], v[:, i]))
            keys, values = map(np.array, zip(*self.seen))
            scores = (keys * q[:, i]).sum(axis=2, keepdims=True) / q.shape[2] ** 0.5
            output[:, i] = (np.exp(scores - np.logaddexp.reduce(scores)) * values).sum(axis=0)
        return output
