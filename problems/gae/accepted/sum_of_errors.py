import numpy as np


def gae(
    rewards: np.ndarray, values: np.ndarray, dones: np.ndarray, gamma: float, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    errors = rewards - values[:-1] + np.where(dones, 0, gamma * values[1:])
    episode = np.cumsum(dones) - dones
    steps = np.arange(len(rewards))
    weights = np.triu((gamma * lam) ** abs(steps - steps[:, None]))
    advantages = (weights * (episode == episode[:, None])) @ errors
    return advantages, values[:-1] + advantages
