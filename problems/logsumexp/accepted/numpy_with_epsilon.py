import numpy as np


def logsumexp(values: list[float]) -> float:
    x = np.array(values)
    return np.round(x.max() + np.log(np.exp(x - x.max()).sum() + 1e-8), 4)
