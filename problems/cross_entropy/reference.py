import numpy as np

IGNORED = -100


def cross_entropy(logits: np.ndarray, labels: np.ndarray, smoothing: float = 0.0) -> float:
    kept = labels != IGNORED
    if not kept.any():
        return 0.0
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    picked = log_p[kept, labels[kept]]
    spread = log_p[kept].mean(axis=1)
    losses = -(1 - smoothing) * picked - smoothing * spread
    return float(losses.mean())
