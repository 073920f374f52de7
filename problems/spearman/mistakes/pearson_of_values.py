"""Your results are the Pearson correlation of the values themselves. Replace each list by its ranks
first, and correlate those."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    return round(np.corrcoef(x, y)[0, 1], 4)
