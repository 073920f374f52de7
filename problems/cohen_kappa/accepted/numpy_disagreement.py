import numpy as np


def cohen_kappa(first: list[int], second: list[int]) -> float:
    classes = np.union1d(first, second)
    matrix = np.zeros((len(classes), len(classes)))
    np.add.at(matrix, (np.searchsorted(classes, first), np.searchsorted(classes, second)), 1)
    expected = np.outer(matrix.sum(axis=1), matrix.sum(axis=0)) / matrix.sum()
    differ = ~np.eye(len(classes), dtype=bool)
    return np.round(1 - matrix[differ].sum() / expected[differ].sum(), 4)
