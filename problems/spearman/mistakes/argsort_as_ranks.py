"""You correlate the results of argsort, which say which item comes in each place. A rank is the
reverse: the place in which each item comes. Equal values share the average of their places."""

import numpy as np


def spearman(x: list[float], y: list[float]) -> float:
    return round(np.corrcoef(np.argsort([x, y], kind="stable"))[0, 1], 4)
