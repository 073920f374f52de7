def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    """Return the multiclass Matthews correlation coefficient, rounded to four decimals."""
    raise NotImplementedError
