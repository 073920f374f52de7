def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    """Return the coefficient of determination, rounded to four decimals."""
    raise NotImplementedError
