import numpy as np


def moving_average(x: np.ndarray, window: int) -> np.ndarray:
    # totals[i] is the sum of the first i rows.
    totals = np.cumsum(np.pad(x, [(1, 0), (0, 0)]), axis=0)
    return (totals[window:] - totals[:-window]) / window
