from collections.abc import Callable

import numpy as np


def gradient_check(
    f: Callable[[np.ndarray], float],
    x: np.ndarray,
    analytic: np.ndarray,
    h: float,
) -> tuple[np.ndarray, float]:
    """Return the numeric gradient of f at x, and the largest error."""
    numeric = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        step = np.zeros(x.shape)
        step[index] = h
        numeric[index] = (f(x + step) - f(x - step)) / (2 * h)
    scale = np.maximum(1, np.maximum(np.abs(analytic), np.abs(numeric)))
    return numeric, float(np.max(np.abs(analytic - numeric) / scale))
