import numpy as np


def sinusoidal_positions(n: int, d: int, base: float = 10000.0) -> np.ndarray:
    columns = np.arange(d)
    pairs = columns // 2
    angles = np.arange(n)[:, None] / base ** (2 * pairs / d)
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))
