import numpy as np


def value_iteration(
    transitions: np.ndarray, rewards: np.ndarray, terminal: np.ndarray, gamma: float, sweeps: int
) -> np.ndarray:
    values = np.zeros(len(transitions))
    for _ in range(sweeps):
        q = (transitions * (rewards + gamma * values)).sum(axis=2)
        values = np.where(terminal, 0.0, q.max(axis=1))
    return values
