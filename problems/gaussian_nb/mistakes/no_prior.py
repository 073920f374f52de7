"""You treat all classes as equally likely. Add the log of each class's share of the training rows
to its score."""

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
        terms = np.log(variances) + (np.array(queries) - rows.mean(axis=0)) ** 2 / variances
        columns.append(-terms.sum(axis=1) / 2)
    log_scores = np.column_stack(columns)
    scores = np.exp(log_scores - log_scores.max(axis=1, keepdims=True))
    return (scores / scores.sum(axis=1, keepdims=True)).tolist()
