import numpy as np


def tfidf(counts: list[list[int]]) -> list[list[float]]:
    table = np.array(counts)
    weights = table * (np.log1p(len(table)) - np.log1p(np.count_nonzero(table, axis=0)) + 1)
    return np.round(weights / (np.linalg.norm(weights, axis=1, keepdims=True) + 1e-8), 4)
