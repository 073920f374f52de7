import numpy as np


def ppo_clip_loss(
    log_probs: np.ndarray, old_log_probs: np.ndarray, advantages: np.ndarray, epsilon: float = 0.2
) -> float:
    gain = (np.exp(log_probs) / np.exp(old_log_probs) - 1) * advantages
    return -np.mean(advantages + np.minimum(gain, epsilon * abs(advantages)))
