import numpy as np


def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    best = np.argsort(y_score, axis=1, kind="stable")[:, -k:]
    return np.round((best == np.array(y_true)[:, None]).any(axis=1).mean(), 4)
