import numpy as np


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    classes = np.union1d(y_true, y_pred)
    cells = np.searchsorted(classes, y_true) * len(classes) + np.searchsorted(classes, y_pred)
    return np.bincount(cells, minlength=len(classes) ** 2).reshape(len(classes), -1)
