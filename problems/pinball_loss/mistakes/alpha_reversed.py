"""Your two rates are swapped. A prediction that is too low costs alpha for each unit, and one that
is too high costs 1 - alpha. Check that your error is y_true - y_pred."""

from statistics import fmean


def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    errors = [p - y for y, p in zip(y_true, y_pred)]
    return round(fmean(max(alpha * error, (alpha - 1) * error) for error in errors), 4)
