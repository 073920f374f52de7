"""Your results have the wrong sign: a divergence is never negative. Use p * log(p / q), with p on
top and no minus in front."""

import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(sum(a * math.log(b / a) for a, b in zip(p, q) if a > 0), 4)
