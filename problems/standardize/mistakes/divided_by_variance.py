"""You divide by the variance. Take its square root first: the deviation is what has the same unit
as the values."""

from statistics import fmean, pvariance


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [fmean(column) for column in columns]
    scales = [pvariance(column) or 1.0 for column in columns]
    return [
        [round((value - mean) / scale, 4) for value, mean, scale in zip(row, means, scales)]
        for row in test
    ]
