import numpy as np


def adjusted_rand(labels_true: list[int], labels_pred: list[int]) -> float:
    _, rows = np.unique(labels_true, return_inverse=True)
    _, columns = np.unique(labels_pred, return_inverse=True)
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(table, (rows, columns), 1)
    n, squares = len(rows), np.sum(table**2)
    tp = squares - n
    fn = np.sum(table.sum(axis=1) ** 2) - squares
    fp = np.sum(table.sum(axis=0) ** 2) - squares
    tn = n * n - squares - fn - fp
    if fn == fp == 0:
        return 1.0
    return np.round(2 * (tp * tn - fn * fp) / ((tp + fn) * (fn + tn) + (tp + fp) * (fp + tn)), 4)
