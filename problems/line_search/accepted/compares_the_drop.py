import math
from collections.abc import Callable

import numpy as np


def line_search(
    f: Callable,
    x: np.ndarray,
    gradient: np.ndarray,
    direction: np.ndarray,
    start: float,
    shrink: float,
    c: float,
    tries: int,
) -> float:
    wanted = -c * math.fsum(gradient * direction)
    sizes = (start * shrink**power for power in range(tries))
    return next((t for t in sizes if f(x) - f(x + t * direction) >= t * wanted), 0.0)
