"""Your results are in bits, from a logarithm to base 2. Use the natural one, math.log or np.log."""

import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    return round(sum(a * math.log2(a / b) for a, b in zip(p, q) if a > 0), 4)
