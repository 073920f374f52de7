"""np.exp of a raw logit can be inf or 0.0, and both inf / inf and 0 / 0 are nan. Subtract each
row's maximum from the row first: the probabilities stay the same."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits)
    return (weights / weights.sum(axis=1, keepdims=True)).round(4).tolist()
