import numpy as np


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    actual, flagged = np.array(y_true, dtype=bool), np.array(y_pred, dtype=bool)
    tp, fp, fn = np.sum(actual & flagged), np.sum(~actual & flagged), np.sum(actual & ~flagged)
    scores = np.array([tp, tp, 2 * tp]) / np.maximum([tp + fp, tp + fn, 2 * tp + fp + fn], 1)
    return tuple(scores.round(4))
