def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    """Return test scaled by the columns of train, rounded to four decimals."""
    raise NotImplementedError
