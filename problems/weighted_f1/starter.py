def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    """Return the mean of the classes' F1 scores, weighted by support, to four decimals."""
    raise NotImplementedError
