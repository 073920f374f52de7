import numpy as np


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    deviation = np.std(train, axis=0)
    scale = np.where(deviation == 0, 1.0, deviation + 1e-8)
    return np.round((np.array(test) - np.mean(train, axis=0)) / scale, 4).tolist()
