"""Your folds take every k-th index. Each fold should be one block of consecutive indexes."""


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    return [
        ([index for index in range(n) if index % k != fold], list(range(fold, n, k)))
        for fold in range(k)
    ]
