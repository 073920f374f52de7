"""You divide by the number of outcomes. The weights p already make the sum an average, so just add
up the terms."""

import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(sum(a * math.log(a / b) for a, b in zip(p, q) if a > 0) / len(p), 4)
