import numpy as np


def log_softmax(logits: np.ndarray, axis: int = -1) -> np.ndarray:
    # After the shift, no exponential is above 1 and their sum is at least 1.
    shifted = logits - logits.max(axis=axis, keepdims=True)
    totals = np.exp(shifted).sum(axis=axis, keepdims=True)
    return shifted - np.log(totals)
