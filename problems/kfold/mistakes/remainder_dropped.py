"""Every fold of yours has n // k samples, so the last few are never tested. Give one more to each
of the first n % k folds."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    size = n // k
    splits = []
    start = 0
    for _ in range(k):
        stop = start + size
        splits.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return splits
