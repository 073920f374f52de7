def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    """Return the binary Brier score, rounded to four decimals."""
    raise NotImplementedError
