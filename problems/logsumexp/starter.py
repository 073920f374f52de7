def logsumexp(values: list[float]) -> float:
    """Return the logarithm of the sum of the exponentials, rounded to four decimals."""
    raise NotImplementedError
