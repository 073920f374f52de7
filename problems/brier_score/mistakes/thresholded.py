"""You turn the probabilities into classes first, which gives the error rate. Measure the gap from
the probability itself."""

from statistics import fmean


def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    return round(fmean(((p >= 0.5) - y) ** 2 for y, p in zip(y_true, y_prob)), 4)
