import numpy as np


def kl_divergence(p: list[float], q: list[float]) -> float:
    possible = np.array(p) > 0
    true, model = np.array(p)[possible], np.array(q)[possible]
    cross_entropy, entropy = -true @ np.log(model), -true @ np.log(true)
    return np.round(cross_entropy - entropy, 4)
