"""You give equal values the first of the places that they fill, as sorted(values).index does. Give
them the average of the first and the last."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    ranks = [np.searchsorted(sorted(values), values) for values in (x, y)]
    return round(np.corrcoef(ranks)[0, 1], 4)
