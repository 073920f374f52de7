"""Your row maxima and row sums are flat arrays, which NumPy lines up with the columns. Pass
keepdims=True to max and sum, so that each one stays beside its own row."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits - np.max(logits, axis=1))
    return (weights / weights.sum(axis=1)).round(4).tolist()
