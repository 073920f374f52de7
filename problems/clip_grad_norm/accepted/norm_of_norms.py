import numpy as np


def clip_grad_norm(grads: list[np.ndarray], max_norm: float) -> float:
    norm = np.linalg.norm([np.linalg.norm(grad) for grad in grads])
    for grad in grads:
        grad[:] = grad * min(1, max_norm / (norm + 1e-6))
    return norm
