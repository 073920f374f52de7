"""You divide by n, which gives the population covariance. The sample covariance divides by
n - 1."""

import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    centred = data - np.mean(data, axis=0)
    return (centred.T @ centred / len(data)).tolist()
