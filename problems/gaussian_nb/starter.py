def gaussian_nb(
    train: list[list[float]], labels: list[int], queries: list[list[float]], smoothing: float
) -> list[list[float]]:
    """Return each query's probability of each class, in increasing order of label."""
    raise NotImplementedError
