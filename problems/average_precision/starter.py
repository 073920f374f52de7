def average_precision(y_true: list[int], y_score: list[float]) -> float:
    """Return the average precision, rounded to four decimals."""
    raise NotImplementedError
