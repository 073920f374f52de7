"""You leave out the density's factor 1 / sqrt(2 pi v). It differs between classes, so it does not
cancel: without it, wide classes are favoured."""

import numpy as np


def gaussian_nb(
    train: list[list[float]], labels: list[int], queries: list[list[float]], smoothing: float
) -> list[list[float]]:
    table = np.array(train)
    epsilon = smoothing * table.var(axis=0).max()
    columns = []
    for label in sorted(set(labels)):
        rows = table[np.array(labels) == label]
        variances = rows.var(axis=0) + epsilon
        terms = (np.array(queries) - rows.mean(axis=0)) ** 2 / variances
        columns.append(np.log(len(rows)) - terms.sum(axis=1) / 2)
    log_scores = np.column_stack(columns)
    scores = np.exp(log_scores - log_scores.max(axis=1, keepdims=True))
    return (scores / scores.sum(axis=1, keepdims=True)).tolist()
