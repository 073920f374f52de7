"""Your results are twice the pinball loss. There is no factor of 2: at alpha = 0.5 the loss is half
the mean absolute error."""

from statistics import fmean


def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    errors = [y - p for y, p in zip(y_true, y_pred)]
    return round(2 * fmean(max(alpha * error, (alpha - 1) * error) for error in errors), 4)
