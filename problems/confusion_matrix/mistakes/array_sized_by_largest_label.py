"""You size the array by the largest label and index it with the labels themselves. Only labels that
appear are classes: np.unique lists them in order, and np.searchsorted gives their positions."""

import numpy as np


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    size = max(y_true + y_pred) + 1
    matrix = np.zeros((size, size), dtype=int)
    for truth, guess in zip(y_true, y_pred):
        matrix[truth, guess] += 1
    return matrix.tolist()
