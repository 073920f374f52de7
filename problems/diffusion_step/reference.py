import numpy as np


def diffusion_step(
    x: np.ndarray, predicted: np.ndarray, betas: np.ndarray, t: int, noise: np.ndarray
) -> np.ndarray:
    beta = betas[t]
    alpha = 1 - beta
    bar_before = np.prod(1 - betas[:t])
    bar = bar_before * alpha
    mean = (x - beta / np.sqrt(1 - bar) * predicted) / np.sqrt(alpha)
    variance = beta * (1 - bar_before) / (1 - bar)
    return mean + np.sqrt(variance) * noise
