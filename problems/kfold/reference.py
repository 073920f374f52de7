def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    size, remainder = divmod(n, k)
    splits = []
    start = 0
    for fold in range(k):
        stop = start + size + (fold < remainder)
        splits.append(([*range(start), *range(stop, n)], list(range(start, stop))))
        start = stop
    return splits
