def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    """Return the plain mean of the classes' F1 scores, rounded to four decimals."""
    raise NotImplementedError
