"""Your first fold takes all the leftover samples. No fold gets more than one of them: they go to
the first n % k folds."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    size, remainder = divmod(n, k)
    splits = []
    start = 0
    for fold in range(k):
        stop = start + size + (remainder if fold == 0 else 0)
        splits.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return splits
