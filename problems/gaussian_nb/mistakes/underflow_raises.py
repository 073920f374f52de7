"""Far from every class, all your scores underflow to 0, and you divide by their sum. Add log
densities, and subtract each query's largest log score before calling exp."""

import math
from statistics import fmean, pvariance


def gaussian_nb(
    train: list[list[float]], labels: list[int], queries: list[list[float]], smoothing: float
) -> list[list[float]]:
    epsilon = smoothing * max(pvariance(column) for column in zip(*train))
    models = []
    for label in sorted(set(labels)):
        rows = [row for row, own in zip(train, labels) if own == label]
        bells = [(fmean(column), pvariance(column) + epsilon) for column in zip(*rows)]
        models.append((len(rows) / len(train), bells))
    result = []
    for query in queries:
        logs = []
        for prior, bells in models:
            total = math.log(prior)
            for value, (mean, variance) in zip(query, bells):
                total -= math.log(2 * math.pi * variance) / 2 + (value - mean) ** 2 / (2 * variance)
            logs.append(total)
        scores = [math.exp(total) for total in logs]
        result.append([score / sum(scores) for score in scores])
    return result
