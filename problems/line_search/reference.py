from collections.abc import Callable

import numpy as np


def line_search(
    f: Callable[[np.ndarray], float],
    x: np.ndarray,
    gradient: np.ndarray,
    direction: np.ndarray,
    start: float,
    shrink: float,
    c: float,
    tries: int,
) -> float:
    """The first step size that lowers f enough, or 0.0 if none does."""
    value, slope = f(x), gradient @ direction
    t = start
    for _ in range(tries):
        if f(x + t * direction) <= value + c * t * slope:
            return t
        t *= shrink
    return 0.0
