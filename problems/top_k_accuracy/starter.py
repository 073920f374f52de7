def top_k_accuracy(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    """Return the top-k accuracy, rounded to four decimals."""
    raise NotImplementedError
