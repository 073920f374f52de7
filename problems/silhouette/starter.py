def silhouette_score(points: list[list[float]], labels: list[int]) -> float:
    """Return the mean silhouette of the points, rounded to four decimals."""
    raise NotImplementedError
