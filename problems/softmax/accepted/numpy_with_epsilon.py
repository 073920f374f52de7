import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits - np.max(logits, axis=1, keepdims=True))
    return np.round(weights / (weights.sum(axis=1, keepdims=True) + 1e-8), 4).tolist()
