"""You subtract the maximum of the whole matrix, so a row far below it underflows to all zeros.
Give each row its own: max(axis=1, keepdims=True)."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits - np.max(logits))
    return (weights / weights.sum(axis=1, keepdims=True)).round(4).tolist()
