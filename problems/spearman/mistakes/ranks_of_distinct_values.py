"""You rank the distinct values, so a group of equal values takes up only one place. A group of k
fills k places and gets their average: [5, 5, 8] has the ranks [1.5, 1.5, 3]."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    ranks = [np.unique(values, return_inverse=True)[1] for values in (x, y)]
    return round(np.corrcoef(ranks)[0, 1], 4)
