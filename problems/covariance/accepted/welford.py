import numpy as np


def covariance(data: list[list[float]]) -> list[list[float]]:
    mean = np.zeros(len(data[0]))
    products = np.zeros((len(mean), len(mean)))
    for count, row in enumerate(np.array(data), start=1):
        before = row - mean
        mean += before / count
        products += np.outer(before, row - mean)
    return (products / (len(data) - 1)).tolist()
