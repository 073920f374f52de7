def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    """Return the mean pinball loss, rounded to four decimals."""
    raise NotImplementedError
