import numpy as np


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    classes = np.union1d(y_true, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(matrix, (np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)), 1)
    return np.round(np.mean(2 * matrix.diagonal() / (matrix.sum(axis=0) + matrix.sum(axis=1))), 4)
