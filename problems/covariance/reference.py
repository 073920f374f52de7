def covariance(data: list[list[float]]) -> list[list[float]]:
    # Centre before multiplying: products of the raw values can be too large to keep their digits.
    columns = [centred(column) for column in zip(*data)]
    return [
        [sum(a * b for a, b in zip(first, second)) / (len(data) - 1) for second in columns]
        for first in columns
    ]


def centred(column: tuple[float, ...]) -> list[float]:
    mean = sum(column) / len(column)
    return [value - mean for value in column]
