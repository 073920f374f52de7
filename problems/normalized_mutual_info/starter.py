def normalized_mutual_info(labels_true: list[int], labels_pred: list[int]) -> float:
    """Return the normalized mutual information, rounded to four decimals."""
    raise NotImplementedError
