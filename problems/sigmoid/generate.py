from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import expit


def oracle(x: np.ndarray) -> np.ndarray:
    return expit(x)


def samples() -> Iterator[tuple]:
    yield "around zero", ([[-1, 0, 1]],), "Zero gives one half, and opposite inputs add up to 1."
    yield "a matrix", ([[2, -2], [5, -20]],), "Each entry is treated on its own."
    yield "far from zero", ([[-1000, 1000]],), "The exponential of 1000 does not fit in a float."


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform
    for name, low, high in [
        ("near zero", -0.01, 0.01),
        ("tiny probabilities", -26, -12),
        ("very large inputs", 700, 800),
        ("very negative inputs", -800, -700),
    ]:
        yield name, (uniform(low, high, (rng.randint(2, 5), rng.randint(2, 5))).round(4),)
