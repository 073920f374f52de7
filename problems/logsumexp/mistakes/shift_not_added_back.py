"""You subtract the maximum but never restore it. The shift cancels in softmax, but not here: add
the maximum to the logarithm."""

import math


def logsumexp(values: list[float]) -> float:
    peak = max(values)
    return round(math.log(sum(math.exp(value - peak) for value in values)), 4)
