import math

import numpy as np


def rope(x: np.ndarray, positions: np.ndarray, base: float = 10000.0) -> np.ndarray:
    d = x.shape[2]
    for token, position in enumerate(positions):
        turn = np.zeros((d, d))
        for i in range(0, d, 2):
            angle = position * math.exp(-math.log(base) * i / d)
            cos, sin = math.cos(angle), math.sin(angle)
            turn[i : i + 2, i : i + 2] = [[cos, sin], [-sin, cos]]
        x[:, token] = x[:, token] @ turn
    return x
