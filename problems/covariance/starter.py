def covariance(data: list[list[float]]) -> list[list[float]]:
    """Return the sample covariance matrix of the columns, not rounded."""
    raise NotImplementedError
