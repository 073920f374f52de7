import numpy as np


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    if not any(y_true):
        return 0.0
    order = np.argsort(y_score)[::-1]
    ends = np.r_[np.flatnonzero(np.diff(np.array(y_score)[order])), len(order) - 1]
    found = np.cumsum(np.array(y_true)[order])[ends]
    precision, recall = found / (ends + 1), found / found[-1]
    return np.round(np.sum(np.diff(recall, prepend=0) * precision), 4)
