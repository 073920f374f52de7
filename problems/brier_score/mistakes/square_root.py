"""You take a square root at the end, as RMSE does. The Brier score is the mean square itself."""

from statistics import fmean


def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    return round(fmean((p - y) ** 2 for y, p in zip(y_true, y_prob)) ** 0.5, 4)
