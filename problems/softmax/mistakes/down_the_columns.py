"""Your columns add up to 1, but it is each row that holds one sample's probabilities. Take the
maximum and the sum along axis=1, with keepdims=True."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits - np.max(logits, axis=0))
    return (weights / weights.sum(axis=0)).round(4).tolist()
