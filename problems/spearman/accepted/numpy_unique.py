import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    def ranks(values: list[float]) -> np.ndarray:
        _, groups, counts = np.unique(values, return_inverse=True, return_counts=True)
        return (counts.cumsum() - (counts - 1) / 2)[groups]

    return np.round(np.corrcoef(ranks(x), ranks(y))[0, 1], 4)
