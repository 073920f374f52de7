import numpy as np


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    classes = np.union1d(y_true, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(matrix, (np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)), 1)
    support = matrix.sum(axis=1)
    scores = 2 * matrix.diagonal() / (support + matrix.sum(axis=0))
    return np.round(np.average(scores, weights=support), 4)
