import numpy as np


def value_iteration(
    transitions: np.ndarray, rewards: np.ndarray, terminal: np.ndarray, gamma: float, sweeps: int
) -> np.ndarray:
    transitions[terminal] = 0
    q = expected = np.einsum("ijk,ijk->ij", transitions, rewards)
    for _ in range(sweeps - 1):
        q = expected + gamma * transitions @ q.max(1)
    return q.max(1)
