"""Your results are too low by log(n), as if you averaged the exponentials. Add them up."""

import numpy as np


def logsumexp(values: list[float]) -> float:
    peak = np.max(values)
    return round(peak + np.log(np.exp(values - peak).mean()), 4)
