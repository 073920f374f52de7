import numpy as np


def indicators(rows: list[list[int]]) -> np.ndarray:
    table = np.zeros((len(rows), 100), dtype=bool)
    for index, labels in enumerate(rows):
        table[index, labels] = True
    return table


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    truth, guess = indicators(y_true), indicators(y_pred)
    return np.round(2 * np.sum(truth & guess) / max(truth.sum() + guess.sum(), 1), 4)
