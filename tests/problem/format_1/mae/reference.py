def mean_absolute_error(y_true: list[float], y_pred: list[float]) -> float:
    total = sum(abs(truth - guess) for truth, guess in zip(y_true, y_pred))
    return round(total / len(y_true), 4)
