"""Your results are those of KL(q || p), and the two directions differ. Weight each term by p, and
put q under the fraction bar: p * log(p / q)."""

import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(sum(b * math.log(b / a) for a, b in zip(p, q) if a > 0), 4)
