import numpy as np


def focal_loss(
    logits: np.ndarray, labels: np.ndarray, alpha: float = 0.25, gamma: float = 2.0
) -> float:
    p = (1 + np.tanh(logits / 2)) / 2
    log_p = np.minimum(logits, 0) - np.log(1 + np.exp(-abs(logits)))
    positives = labels @ ((1 - p) ** gamma * log_p)
    negatives = (1 - labels) @ (p**gamma * (log_p - logits))
    return -(alpha * positives + (1 - alpha) * negatives) / len(labels)
