import numpy as np


def cross_entropy_gradient(logits: np.ndarray, labels: np.ndarray) -> np.ndarray:
    log_totals = np.logaddexp.reduce(logits, axis=1)
    targets = np.eye(logits.shape[1])[labels]
    return (np.exp(logits - log_totals[:, None]) - targets) / labels.size
