from collections.abc import Iterator
from random import Random

import numpy as np


def slopes(weights: np.ndarray, x: np.ndarray, h: float) -> np.ndarray:
    """The central difference of the driver's polynomial, in closed form."""
    return weights * (3 * x**2 + h**2) + 2 * x.sum()


def oracle(weights: np.ndarray, x: np.ndarray, analytic: np.ndarray, h: float) -> dict:
    numeric = slopes(weights, x, h)
    pairs = zip(analytic.flat, numeric.flat)
    error = max(abs(a - g) / max(1, abs(a), abs(g)) for a, g in pairs)
    return {"numeric": numeric, "error": float(error), "x_afterwards": x}


def samples() -> Iterator[tuple]:
    yield (
        "a right gradient",
        ([[0, 0]], [[1, 2]], [[6, 6]], 0.5),
        "Moving either element gives (3.5² - 2.5²) / 1 = 6, as claimed.",
    )
    yield (
        "one wrong element",
        ([[0], [0]], [[1], [1]], [[4], [5]], 0.25),
        "Both estimates are 4. The second claim is off by 1 in 5.",
    )
    yield (
        "a coarse step",
        ([[1]], [[1]], [[5]], 1.0),
        "f(2) is 12 and f(0) is 0, so the estimate is 6, though the true slope is 5.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    shape = rng.sample(range(2, 7), 2)
    weights, x = draw.uniform(-2, 2, (2, *shape)).round(2)
    right = slopes(weights, x, 0)
    yield "a right gradient", (weights, x, right, 1e-4)
    yield "the wrong sign", (weights, x, -right, 1e-3)
    yield "a gradient of zeros", (weights, x, 0 * right, 0.01)
    yield "gradients below one", (weights, x / 100, right / 1000, 0.01)
    for factor in (0.9, 1.1):
        claimed = right.copy()
        claimed.flat[rng.randrange(x.size)] *= factor
        yield "one wrong element", (weights, x, claimed, 1e-3)
