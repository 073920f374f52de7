"""np.exp of a raw value can be inf or 0.0, and the logarithm is then infinite. Subtract the
maximum before exp, and add it back after log."""

import numpy as np


def logsumexp(values: list[float]) -> float:
    return round(np.log(np.exp(values).sum()), 4)
