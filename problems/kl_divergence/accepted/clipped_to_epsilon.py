import numpy as np


def kl_divergence(p: list[float], q: list[float]) -> float:
    true, model = np.clip([p, q], 1e-8, 1)
    return round(float(np.sum(true * np.log(true / model))), 4)
