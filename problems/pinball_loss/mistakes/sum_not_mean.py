"""You return the total cost. Divide it by the number of samples."""

from math import fsum


def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    errors = [y - p for y, p in zip(y_true, y_pred)]
    return round(fsum(max(alpha * error, (alpha - 1) * error) for error in errors), 4)
