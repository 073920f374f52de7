"""You only charge the samples of class 1. A sample of class 0 costs -log(1 - p)."""

from math import log
from statistics import fmean


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    return round(fmean(-y * log(max(p, 2**-52)) for y, p in zip(y_true, y_prob)), 4)
