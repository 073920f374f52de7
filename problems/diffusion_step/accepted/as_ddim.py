import numpy as np


def diffusion_step(
    x: np.ndarray, predicted: np.ndarray, betas: np.ndarray, t: int, noise: np.ndarray
) -> np.ndarray:
    """DDIM with eta = 1 takes the same step."""
    before, now = np.cumprod(np.append(1, 1 - betas))[t : t + 2]
    clean = (x - (1 - now) ** 0.5 * predicted) / now**0.5
    variance = (1 - before) / (1 - now) * (1 - now / before)
    return before**0.5 * clean + (1 - before - variance) ** 0.5 * predicted + variance**0.5 * noise
