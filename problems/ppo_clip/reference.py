import numpy as np


def ppo_clip_loss(
    log_probs: np.ndarray, old_log_probs: np.ndarray, advantages: np.ndarray, epsilon: float = 0.2
) -> float:
    ratios = np.exp(log_probs - old_log_probs)
    clipped = np.clip(ratios, 1 - epsilon, 1 + epsilon)
    objectives = np.minimum(ratios * advantages, clipped * advantages)
    return float(-objectives.mean())
