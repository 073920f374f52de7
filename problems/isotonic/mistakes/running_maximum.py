"""You raise each value to the largest so far. That never decreases, but it is not the closest fit:
the high value must come down too, to a weighted mean."""

from itertools import accumulate


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    return list(accumulate(values, max))
