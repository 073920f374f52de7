"""Your pairs are (test, train). Put the training indexes first."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    size, remainder = divmod(n, k)
    splits = []
    start = 0
    for fold in range(k):
        stop = start + size + (fold < remainder)
        splits.append((list(range(start, stop)), [*range(start), *range(stop, n)]))
        start = stop
    return splits
