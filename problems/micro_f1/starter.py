def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    """Return the micro-averaged F1 score, rounded to four decimals."""
    raise NotImplementedError
