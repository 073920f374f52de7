"""Your means and deviations come from train and test together, which leaks the test data into the
model. Learn them from train alone."""

from statistics import fmean, pstdev


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train, *test))
    means = [fmean(column) for column in columns]
    scales = [pstdev(column) or 1.0 for column in columns]
    return [
        [round((value - mean) / scale, 4) for value, mean, scale in zip(row, means, scales)]
        for row in test
    ]
