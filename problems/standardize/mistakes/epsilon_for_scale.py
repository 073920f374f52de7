"""You divide a constant column by a tiny epsilon, so any new value in it becomes enormous. Use 1
as its scale instead."""

from statistics import fmean, pstdev


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [fmean(column) for column in columns]
    scales = [pstdev(column) or 1e-8 for column in columns]
    return [
        [round((value - mean) / scale, 4) for value, mean, scale in zip(row, means, scales)]
        for row in test
    ]
