import math


def logsumexp(values: list[float]) -> float:
    result = values[0]
    for value in values[1:]:
        result = max(result, value) + math.log1p(math.exp(-abs(result - value)))
    return round(result, 4)
