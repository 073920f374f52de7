"""Your whole matrix adds up to 1, as if it were one sample. Each row needs its own maximum and its
own sum: in NumPy, pass axis=1 and keepdims=True to both."""

import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = np.exp(logits - np.max(logits))
    return (weights / weights.sum()).round(4).tolist()
