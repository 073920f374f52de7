"""You return 0 wherever the training column is constant. A test value may differ from that
constant: subtract the mean as usual, and divide by 1."""

from statistics import fmean, pstdev


def standardize(train: list[list[float]], test: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [fmean(column) for column in columns]
    scales = [pstdev(column) for column in columns]
    return [
        [
            round((value - mean) / scale, 4) if scale else 0.0
            for value, mean, scale in zip(row, means, scales)
        ]
        for row in test
    ]
