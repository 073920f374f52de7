"""You compare rows with rows, and get an n by n matrix. The features are the columns: take the
means down the columns, and multiply centred.T by centred."""

import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    centred = data - np.mean(data, axis=1, keepdims=True)
    return (centred @ centred.T / (len(data[0]) - 1)).tolist()
