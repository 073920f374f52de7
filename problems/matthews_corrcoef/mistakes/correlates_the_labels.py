"""You correlate the labels as if they were quantities, which works for two classes only. Labels are
names: use the counts of each class, as in the statement's formula."""

import math


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    n = len(y_true)
    covariance = n * sum(a * b for a, b in zip(y_true, y_pred)) - sum(y_true) * sum(y_pred)
    variances = [n * sum(x * x for x in labels) - sum(labels) ** 2 for labels in (y_true, y_pred)]
    return round(covariance / math.sqrt(math.prod(variances)), 4) if all(variances) else 0.0
