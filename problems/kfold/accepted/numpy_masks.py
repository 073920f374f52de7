import numpy as np


def kfold(n: int, k: int) -> list[tuple[list[int], list[int]]]:
    # Dealing the samples out like cards gives the right sizes; sorting makes the folds blocks.
    folds = np.sort(np.arange(n) % k)
    return [(np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in range(k)]
