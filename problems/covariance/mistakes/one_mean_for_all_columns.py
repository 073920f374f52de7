"""You subtract the mean of the whole table. Each column has a mean of its own: in NumPy, use
mean(axis=0)."""

import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    centred = data - np.mean(data)
    return (centred.T @ centred / (len(data) - 1)).tolist()
