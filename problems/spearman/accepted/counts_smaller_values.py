import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    # The number of smaller values minus the number of larger ones is twice the centred rank.
    a, b = (np.sign(np.subtract.outer(values, values)).sum(axis=1) for values in (x, y))
    return round(float(a @ b / (np.sqrt((a @ a) * (b @ b)) + 1e-8)), 4)
