"""You give equal values different ranks, in the order in which they appear. Give them all the
average of those ranks."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    ranks = np.argsort([x, y], kind="stable").argsort()
    return round(np.corrcoef(ranks)[0, 1], 4)
