def mean_absolute_error(y_true: list[float], y_pred: list[float]) -> float:
    """Return the mean absolute error, rounded to four decimals."""
    raise NotImplementedError
