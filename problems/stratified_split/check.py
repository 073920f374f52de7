import math

import numpy as np

# With this many choices for each sample of a class, four fair draws are all alike, or all blocks,
# less than once in 1e12 times.
ENOUGH_CHOICES = 2000
FALSE_ALARM = 1e-12  # for each sample


def check(
    result: list[tuple[np.ndarray, np.ndarray]],
    labels: np.ndarray,
    test_size: int,
    seed: int,
    seeds: int,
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
            return f"Different seeds all chose the same samples of class {label}."
    return bias_of(np.array(chosen), labels)


def bias_of(chosen: np.ndarray, labels: np.ndarray) -> str | None:
    """Hoeffding's inequality bounds how far a sample's count strays from its class's mean."""
    times = chosen.sum(axis=0)
    slack = math.sqrt(len(chosen) * math.log(2 / FALSE_ALARM) / 2)
    for index, label in enumerate(labels):
        fair = times[labels == label].mean()
        if abs(times[index] - fair) > slack:
            return (
                f"Sample {index} is tested in {times[index]} of {len(chosen)} splits, "
                f"but a fair choice would test it in about {fair:.0f}."
            )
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
