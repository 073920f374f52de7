"""You return the total loss. Divide it by the number of samples."""

from math import fsum, log


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    given = [p if y else 1 - p for y, p in zip(y_true, y_prob)]
    return round(fsum(-log(max(q, 2**-52)) for q in given), 4)
