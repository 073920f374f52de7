import math

import numpy as np


def gelu(x: np.ndarray, approximate: bool = False) -> np.ndarray:
    if approximate:
        curve = np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))
    else:
        curve = np.vectorize(math.erf)(x / math.sqrt(2))
    return x * (1 + curve) / 2
