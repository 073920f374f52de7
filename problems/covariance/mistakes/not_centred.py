"""You multiply the raw values. Covariance multiplies deviations: subtract each column's mean from
the column first."""

import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    return (np.transpose(data) @ data / (len(data) - 1)).tolist()
