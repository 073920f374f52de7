import numpy as np


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    labels, codes = np.unique([y_true, y_pred], return_inverse=True)
    matrix = np.zeros((len(labels), len(labels)), dtype=int)
    np.add.at(matrix, tuple(codes.reshape(2, -1)), 1)
    return np.round(np.trace(matrix) / matrix.sum(), 4)
