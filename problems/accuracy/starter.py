def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    """Return the share of predictions that are right, rounded to four decimals."""
    raise NotImplementedError
