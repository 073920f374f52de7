"""You average the absolute gaps. Square each gap before taking the mean."""

from statistics import fmean


def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    return round(fmean(abs(p - y) for y, p in zip(y_true, y_prob)), 4)
