import numpy as np


def focal_loss(
    logits: np.ndarray, labels: np.ndarray, alpha: float = 0.25, gamma: float = 2.0
) -> float:
    # The sigmoid of the margin is q, for either label.
    margins = np.where(labels == 1, logits, -logits)
    entropies = np.logaddexp(0, -margins)
    missed = 1 - np.exp(-entropies)
    weights = np.where(labels == 1, alpha, 1 - alpha)
    return float(np.mean(weights * missed**gamma * entropies))
