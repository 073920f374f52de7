import numpy as np


def segment_mean(values: np.ndarray, segments: np.ndarray, k: int) -> np.ndarray:
    members = np.arange(k)[:, None] == segments
    return members / (members.sum(axis=1, keepdims=True) + 1e-12) @ values
