from collections.abc import Callable

import numpy as np


def gradient_check(f: Callable, x: np.ndarray, analytic: np.ndarray, h: float) -> tuple:
    slopes = []
    for i in range(x.size):
        x.flat[i] += h
        above = f(x)
        x.flat[i] -= 2 * h
        below = f(x)
        x.flat[i] += h
        slopes.append((above - below) / h / 2)
    error = max(abs(a - g) / max(1, abs(a), abs(g)) for a, g in zip(analytic.flat, slopes))
    return np.reshape(slopes, x.shape), error
