"""You use one mean and one deviation for the whole table. Each column needs its own: in NumPy,
pass axis=0."""

import numpy as np


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    return np.round((np.array(test) - np.mean(train)) / (np.std(train) or 1.0), 4).tolist()
