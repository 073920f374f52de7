import numpy as np


def top_p_filter(probs: np.ndarray, p: float) -> np.ndarray:
    order = np.argsort(-probs, kind="stable")
    ranked = np.take_along_axis(probs, order, 1)
    np.put_along_axis(probs, order, ranked * (ranked.cumsum(1) - ranked < p - 1e-12), 1)
    return probs / probs.sum(1, keepdims=True)
