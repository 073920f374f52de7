def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    """Return the mean binary log loss, rounded to four decimals."""
    raise NotImplementedError
