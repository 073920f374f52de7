import numpy as np


def log_softmax(logits: np.ndarray, axis: int = -1) -> np.ndarray:
    return logits - np.expand_dims(np.logaddexp.reduce(logits, axis), axis)
