"""You return 1.0 if everything is right and 0.0 otherwise. Either == compares the two lists as
wholes, or // drops the fraction. Compare pair by pair, and divide with /."""

import numpy as np


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    return round(float(np.mean(y_true == y_pred)), 4)
