import numpy as np


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(float(p @ np.log(np.add(p, 1e-8) / np.add(q, 1e-8))), 4)
