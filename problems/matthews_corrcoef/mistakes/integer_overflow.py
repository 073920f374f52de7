"""Your formula is right, but on long lists the product under the root overflows NumPy's 64-bit
integers. Convert the counts to float first, or take the two square roots separately."""

import numpy as np


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    classes = np.union1d(y_true, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=np.int64)
    np.add.at(matrix, (np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)), 1)
    n, support, predicted = matrix.sum(), matrix.sum(axis=1), matrix.sum(axis=0)
    spread = np.sqrt((n * n - support @ support) * (n * n - predicted @ predicted))
    return np.round((matrix.trace() * n - support @ predicted) / spread, 4) if spread else 0.0
