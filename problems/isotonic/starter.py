def isotonic(values: list[float], weights: list[float]) -> list[float]:
    """Return the non-decreasing sequence with the least weighted squared error."""
    raise NotImplementedError
