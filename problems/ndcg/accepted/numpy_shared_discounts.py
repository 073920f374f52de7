import numpy as np


def ndcg(relevance: list[int], scores: list[float], k: int) -> float:
    gains = np.array(relevance)
    if not gains.any():
        return 0.0
    discounts = 1 / np.log2(np.arange(len(gains)) + 2)
    discounts[k:] = 0
    _, group, sizes = np.unique(-np.array(scores), return_inverse=True, return_counts=True)
    shared = np.add.reduceat(discounts, sizes.cumsum() - sizes) / sizes
    return np.round(gains @ shared[group] / (np.sort(gains)[::-1] @ discounts), 4)
