"""Your shift is never below zero, so very negative values all underflow. Shift by max(values),
also when that is negative."""

import math


def logsumexp(values: list[float]) -> float:
    peak = 0.0
    for value in values:
        peak = max(peak, value)
    return round(peak + math.log(sum(math.exp(value - peak) for value in values)), 4)
