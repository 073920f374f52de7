import numpy as np


def indicators(rows: list[list[int]]) -> np.ndarray:
    table = np.zeros((len(rows), 100), dtype=bool)
    for index, labels in enumerate(rows):
        table[index, labels] = True
    return table


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    return np.round((indicators(y_true) == indicators(y_pred)).all(axis=1).mean(), 4)
