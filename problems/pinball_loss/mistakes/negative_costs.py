"""Your cost is negative when a prediction is too high, so misses cancel. There, multiply 1 - alpha
by y_pred - y_true, which is positive."""

from statistics import fmean


def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    errors = [y - p for y, p in zip(y_true, y_pred)]
    return round(fmean(error * (alpha if error > 0 else 1 - alpha) for error in errors), 4)
