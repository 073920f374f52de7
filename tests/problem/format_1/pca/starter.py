def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    """Return the first k principal components, and the variance along each."""
    raise NotImplementedError
