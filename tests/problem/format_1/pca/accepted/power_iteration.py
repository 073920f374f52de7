import math
from random import Random
from statistics import covariance


def pca(points: list[list[float]], k: int) -> tuple[list[list[float]], list[float]]:
    columns = list(zip(*points))
    matrix = [[covariance(first, second) for second in columns] for first in columns]
    rng = Random(0)
    components, variances = [], []
    for _ in range(k):
        vector = [rng.gauss(0, 1) for _ in columns]
        for _ in range(100):
            image = [sum(a * b for a, b in zip(row, vector)) for row in matrix]
            variance = math.hypot(*image)
            vector = [value / variance for value in image]
        components.append(vector)
        variances.append(variance)
        matrix = [
            [value - variance * a * b for value, b in zip(row, vector)]
            for row, a in zip(matrix, vector)
        ]
    return components, variances
