from itertools import pairwise

import numpy as np


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    # The fit is the slope of the lower convex hull of the running totals.
    x = [0.0, *np.cumsum(weights).tolist()]
    y = [0.0, *np.cumsum(np.multiply(values, weights)).tolist()]

    def slope(start: int, stop: int) -> float:
        return (y[stop] - y[start]) / (x[stop] - x[start])

    hull = [0]
    for index in range(1, len(x)):
        while len(hull) > 1 and slope(hull[-2], hull[-1]) >= slope(hull[-1], index):
            hull.pop()
        hull.append(index)
    return np.repeat([slope(*edge) for edge in pairwise(hull)], np.diff(hull))
