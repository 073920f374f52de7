import numpy as np


def cross_entropy(logits: np.ndarray, labels: np.ndarray, smoothing: float = 0.0) -> float:
    total, count = 0.0, 0
    for row, label in zip(logits, labels):
        if label >= 0:
            target = np.full(len(row), smoothing / len(row))
            target[label] += 1 - smoothing
            total += np.logaddexp.reduce(row) - target @ row
            count += 1
    return total / (count + 1e-8)
