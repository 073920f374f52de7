"""Your loss is in bits, from a logarithm to base 2. Use the natural logarithm, math.log."""

from math import log2
from statistics import fmean


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    given = [p if y else 1 - p for y, p in zip(y_true, y_prob)]
    return round(fmean(-log2(max(q, 2**-52)) for q in given), 4)
