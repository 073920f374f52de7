"""Where p is zero, NumPy computes 0 * -inf or 0 / 0, and one nan spoils the sum. Keep only the
positions where p > 0, in both arrays, before you divide."""

import numpy as np


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(np.sum(p * np.log(np.divide(p, q))), 4)
