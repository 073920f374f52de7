"""You take the logarithm of zero when a probability is exactly 0 or 1. Clip every probability to
the range from 2**-52 to 1 - 2**-52 first."""

from math import log
from statistics import fmean


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    return round(-fmean(y * log(p) + (1 - y) * log(1 - p) for y, p in zip(y_true, y_prob)), 4)
