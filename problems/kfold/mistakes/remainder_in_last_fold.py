"""Your last fold takes all the leftover samples. Share them out instead: one to each of the first
n % k folds."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    size = n // k
    splits = []
    start = 0
    for fold in range(k):
        stop = n if fold == k - 1 else start + size
        splits.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return splits
