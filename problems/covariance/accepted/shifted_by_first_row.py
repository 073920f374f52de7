import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    shifted = np.subtract(data, data[0])
    totals = shifted.sum(axis=0)
    return ((shifted.T @ shifted - np.outer(totals, totals) / len(data)) / (len(data) - 1)).tolist()
