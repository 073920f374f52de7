import math


def logsumexp(values: list[float]) -> float:
    # With the largest term taken out, the total lies between 1 and len(values).
    peak = max(values)
    total = sum(math.exp(value - peak) for value in values)
    return round(peak + math.log(total), 4)
