import math

import numpy as np


def weight_init(
    shape: tuple[int, ...],
    scheme: str,
    distribution: str,
) -> np.ndarray:
    """Return random weights of the shape (outputs, inputs, *kernel)."""
    cells = math.prod(shape[2:])
    fan_in, fan_out = shape[1] * cells, shape[0] * cells
    variance = 2 / fan_in if scheme == "he" else 2 / (fan_in + fan_out)
    if distribution == "normal":
        return np.random.normal(0, math.sqrt(variance), shape)
    limit = math.sqrt(3 * variance)
    return np.random.uniform(-limit, limit, shape)
