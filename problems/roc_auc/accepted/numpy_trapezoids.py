import numpy as np


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    y = np.array(y_true)
    _, level = np.unique(-np.array(y_score), return_inverse=True)
    tpr = np.r_[0, np.bincount(level, weights=y).cumsum()] / y.sum()
    fpr = np.r_[0, np.bincount(level, weights=1 - y).cumsum()] / (1 - y).sum()
    return np.round(np.sum(np.diff(fpr) * (tpr[1:] + tpr[:-1]) / 2), 4)
