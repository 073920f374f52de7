def rmse(y_true: list[float], y_pred: list[float]) -> float:
    """Return the root mean squared error, rounded to four decimals."""
    raise NotImplementedError
