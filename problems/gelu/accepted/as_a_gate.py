from statistics import NormalDist

import numpy as np


def gelu(x: np.ndarray, approximate: bool = False) -> np.ndarray:
    if approximate:
        return x * np.exp(-np.logaddexp(0, -2 * 0.7978845608 * x * (1 + 0.044715 * x * x)))
    return np.array([[value * NormalDist().cdf(value) for value in row] for row in x])
