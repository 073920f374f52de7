import numpy as np


def bce_with_logits(logits: np.ndarray, targets: np.ndarray, pos_weight: float = 1.0) -> float:
    softplus = np.maximum(-logits, 0) + np.log(1 + np.exp(-abs(logits)))
    return np.mean((1 - targets) * logits + (1 + (pos_weight - 1) * targets) * softplus)
