import math


def kl_divergence(p: list[float], q: list[float]) -> float:
    # An outcome that never happens adds nothing, and has no logarithm.
    terms = [true * math.log(true / model) for true, model in zip(p, q) if true > 0]
    return round(sum(terms), 4)
