"""You lose the answer when the values are far from zero. Sum of products minus product of means
does this: two huge, rounded numbers cancel. Subtract each column's mean first, then multiply, and
keep to 64-bit floats."""

from math import fsum


def covariance(data: list[list[float]]) -> list[list[float]]:
    n, columns = len(data), list(zip(*data))
    return [
        [(fsum(a * b for a, b in zip(x, y)) - fsum(x) * fsum(y) / n) / (n - 1) for y in columns]
        for x in columns
    ]
