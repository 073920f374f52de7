"""Your results are twice too large, as when the gaps of both classes are added up. The binary form
has one term for each sample: (p - y) ** 2."""

from statistics import fmean


def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    return round(fmean(2 * (p - y) ** 2 for y, p in zip(y_true, y_prob)), 4)
