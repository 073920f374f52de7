def softmax(logits: list[list[float]]) -> list[list[float]]:
    """Return the softmax of each row, rounded to four decimals."""
    raise NotImplementedError
