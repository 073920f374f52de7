import numpy as np


def clip_grad_norm(grads: list[np.ndarray], max_norm: float) -> float:
    """Clip the gradients in place, and return the norm that they had."""
    norm = np.sqrt(sum(np.sum(grad**2) for grad in grads))
    if norm > max_norm:
        for grad in grads:
            grad *= max_norm / norm
    return float(norm)
