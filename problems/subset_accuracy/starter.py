def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    """Return the share of samples whose label set is exactly right, to four decimals."""
    raise NotImplementedError
