"""You exponentiate the raw values, which overflows above 709 and gives 0.0 below -745. Subtract
the maximum before exp, and add it back after log."""

import math


def logsumexp(values: list[float]) -> float:
    return round(math.log(sum(math.exp(value) for value in values)), 4)
