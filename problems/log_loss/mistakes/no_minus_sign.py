"""Your results are negative: they are the mean log-likelihood. The loss is minus that."""

from math import log
from statistics import fmean


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    given = [p if y else 1 - p for y, p in zip(y_true, y_prob)]
    return round(fmean(log(max(q, 2**-52)) for q in given), 4)
