"""You clip at 1e-15. A prediction that is certain and wrong costs -log(eps), so the value of eps
shows in the result. This problem uses 2**-52."""

from math import log
from statistics import fmean


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    clipped = [min(max(p, 1e-15), 1 - 1e-15) for p in y_prob]
    return round(fmean(-log(p if y else 1 - p) for y, p in zip(y_true, clipped)), 4)
