import numpy as np


def top_p_filter(probs: np.ndarray, p: float) -> np.ndarray:
    filtered = probs.copy()
    for row in filtered:
        order = np.argsort(-row, kind="stable")
        totals = np.cumsum(row[order])
        last = np.count_nonzero(totals < p)
        row[order[last + 1 :]] = 0
    return filtered / filtered.sum(axis=1, keepdims=True)
