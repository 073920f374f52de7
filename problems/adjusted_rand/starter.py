def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    """Return the adjusted Rand index, rounded to four decimals."""
    raise NotImplementedError
