"""None of your cells goes above 1. Either you set a cell instead of adding to it, or you use
NumPy's matrix[rows, columns] += 1, which counts a repeated pair once. Use a loop or np.add.at."""

import numpy as np


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    classes = np.union1d(y_true, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    matrix[np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)] += 1
    return matrix.tolist()
