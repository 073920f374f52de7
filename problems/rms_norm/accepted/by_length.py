import numpy as np


def rms_norm(x: np.ndarray, gain: np.ndarray, eps: float = 1e-6) -> np.ndarray:
    rms = np.linalg.norm(x, axis=2) / len(gain) ** 0.5
    return np.einsum("bnd,bn,d->bnd", x, 1 / np.hypot(rms, eps**0.5), gain)
