import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    centred = data - np.mean(data, axis=0)
    return (centred.T @ centred / (len(data) - 1)).tolist()
