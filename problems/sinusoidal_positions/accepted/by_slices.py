import numpy as np


def sinusoidal_positions(n: int, d: int, base: float = 10000.0) -> np.ndarray:
    angles = np.outer(range(n), np.exp(np.arange(0, d, 2) * -np.log(base) / d))
    table = np.empty((n, d))
    table[:, ::2] = np.sin(angles)
    table[:, 1::2] = np.cos(angles[:, : d // 2])
    return table
