"""Your shift still leaves large exponents when the values are far apart. Shift by the maximum, not
the minimum or the mean: then no exponent is above zero."""

import math


def logsumexp(values: list[float]) -> float:
    shift = min(values)
    return round(shift + math.log(sum(math.exp(value - shift) for value in values)), 4)
