import numpy as np


def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    happened, p = np.array(y_true, dtype=bool), np.array(y_prob)
    return np.round((np.sum((1 - p[happened]) ** 2) + np.sum(p[~happened] ** 2)) / len(p), 4)
