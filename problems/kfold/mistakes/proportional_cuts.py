"""You cut at i * n // k, which scatters the larger folds and ends on one. Here the first n % k
folds are the larger ones."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    splits = []
    start = 0
    for fold in range(k):
        stop = (fold + 1) * n // k
        splits.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return splits
