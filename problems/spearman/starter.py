def spearman(x: list[float], y: list[float]) -> float:
    """Return Spearman's rank correlation, rounded to four decimals."""
    raise NotImplementedError
