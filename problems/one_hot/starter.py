def one_hot(train: list[str], values: list[str]) -> list[list[int]]:
    """Return a row of zeros and ones for each value, with columns learned from train."""
    raise NotImplementedError
