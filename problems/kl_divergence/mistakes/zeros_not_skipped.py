"""You compute a term where p is zero, and neither log(0) nor 0 / 0 exists. Such an outcome adds
nothing: skip it before you divide."""

import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(sum(a * math.log(a / b) for a, b in zip(p, q)), 4)
