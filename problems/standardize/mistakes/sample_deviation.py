"""You divide by n - 1, which gives the sample deviation. Scaling uses the population deviation:
divide the sum of squares by n."""

from statistics import fmean, stdev


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [fmean(column) for column in columns]
    scales = [stdev(column) if len(set(column)) > 1 else 1.0 for column in columns]
    return [
        [round((value - mean) / scale, 4) for value, mean, scale in zip(row, means, scales)]
        for row in test
    ]
