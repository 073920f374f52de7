def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    """Return a pair of training and test indexes for each of the k folds."""
    raise NotImplementedError
