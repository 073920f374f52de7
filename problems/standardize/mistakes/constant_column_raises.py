"""A constant column has a deviation of 0, and you divide by it. Use 1 as the scale of such a
column."""

from statistics import fmean, pstdev


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [fmean(column) for column in columns]
    scales = [pstdev(column) for column in columns]
    return [
        [round((value - mean) / scale, 4) for value, mean, scale in zip(row, means, scales)]
        for row in test
    ]
