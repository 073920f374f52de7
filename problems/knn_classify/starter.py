def knn_classify(
    train: list[list[int]], labels: list[int], queries: list[list[int]], k: int
) -> list[int]:
    """Return the label that the k nearest training points choose for each query."""
    raise NotImplementedError
