import numpy as np


def bce_with_logits(logits: np.ndarray, targets: np.ndarray, pos_weight: float = 1.0) -> float:
    # These are -log(p) and -log(1 - p), without forming p.
    if_yes = np.logaddexp(0, -logits)
    if_no = np.logaddexp(0, logits)
    losses = pos_weight * targets * if_yes + (1 - targets) * if_no
    return float(losses.mean())
