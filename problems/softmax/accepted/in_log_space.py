import numpy as np


def softmax(logits: list[list[float]]) -> list[list[float]]:
    log_totals = np.logaddexp.reduce(logits, axis=1, keepdims=True)
    return np.exp(logits - log_totals).round(4).tolist()
