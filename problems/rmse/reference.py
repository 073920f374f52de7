from math import sqrt


def rmse(y_true: list[float], y_pred: list[float]) -> float:
    squared_error = sum((truth - guess) ** 2 for truth, guess in zip(y_true, y_pred))
    return round(sqrt(squared_error / len(y_true)), 4)
