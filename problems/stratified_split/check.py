import math

import numpy as np

# With this many choices for each sample of a class, four fair draws are all alike, or all blocks,
# less than once in 1e12 times.
ENOUGH_CHOICES = 2000


def check(
    result: list[tuple[np.ndarray, np.ndarray]], labels: np.ndarray, test_size: int, seed: int
) -> str | None:
    for train, test in result:
        if fault := fault_of(train, test, labels, test_size):
            return fault
    first, *chosen = (np.isin(np.arange(len(labels)), test) for _, test in result)
    if not np.array_equal(first, chosen[0]):
        return "The same seed gave two different splits."
    for label in np.unique(labels):
        picks = np.array(chosen)[:, labels == label]
        count = picks.shape[1]
        if min(math.comb(count, taken) for taken in picks.sum(axis=1)) < ENOUGH_CHOICES * count:
            continue
        if np.all((picks != np.roll(picks, 1, axis=1)).sum(axis=1) == 2):
            return f"The test samples of class {label} are always a block of neighbours."
        if np.all(picks == picks[0]):
            return f"Four different seeds chose the same samples of class {label}."
    return None


def fault_of(train: np.ndarray, test: np.ndarray, labels: np.ndarray, test_size: int) -> str | None:
    n = len(labels)
    if train.ndim != 1 or test.ndim != 1:
        return "`train` and `test` must be flat arrays of indexes."
    indexes = sorted([*train.tolist(), *test.tolist()])
    if len(set(indexes)) < len(indexes):
        return "An index appears twice."
    if indexes != list(range(n)):
        return f"Together, `train` and `test` must hold the indexes from 0 to {n - 1}."
    if len(test) != test_size:
        if len(train) == test_size:
            return f"It is `train` that has {test_size} indexes, and not `test`."
        return f"`test` has {len(test)} indexes, not {test_size}."
    for label, count in zip(*np.unique(labels, return_counts=True)):
        taken = np.sum(labels[test] == label)
        if abs(taken * n - count * test_size) >= n:
            fair = count * test_size / n
            return f"Class {label} has {taken} test samples, but its fair number is {fair:.2f}."
    return None
