import numpy as np


def cross_entropy_gradient(logits: np.ndarray, labels: np.ndarray) -> np.ndarray:
    n = len(logits)
    # The shift cancels in the division, and leaves no exponent above zero.
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    gradient = weights / weights.sum(axis=1, keepdims=True)
    gradient[np.arange(n), labels] -= 1
    return gradient / n
