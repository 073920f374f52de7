from collections.abc import Iterator
from fractions import Fraction
from random import Random

import numpy as np


def oracle(
    x: np.ndarray,
    quartic: np.ndarray,
    quadratic: np.ndarray,
    stretch: np.ndarray,
    start: float,
    shrink: float,
    c: float,
    tries: int,
) -> float:
    # In exact fractions, so that no rounding decides the comparison.
    terms = [[*map(Fraction, row)] for row in zip(x, quartic, quadratic, stretch)]
    for power in range(tries):
        t, excess = Fraction(start) * Fraction(shrink) ** power, 0
        for old, a, b, scale in terms:
            slope = 4 * a * old**3 + 2 * b * old
            new = old - t * scale * slope
            excess += a * (new**4 - old**4) + b * (new**2 - old**2)
            excess += Fraction(c) * t * scale * slope**2
        if excess <= 0:
            return float(t)
    return 0.0


def samples() -> Iterator[tuple]:
    parabola = ([1], [0], [1], [1])
    yield (
        "one step back",
        (*parabola, 1.0, 0.5, 0.25, 10),
        "f is x squared, and the direction is -2. At t = 1, f is 1, above the bound of 0. At t = "
        "0.5, f is 0, below the bound of 0.5.",
    )
    yield (
        "lower, but not by enough",
        (*parabola, 0.75, 0.5, 0.5, 10),
        "At t = 0.75, f falls to 0.25, but the bound is -0.5. At t = 0.375, f is 0.0625 and the "
        "bound is 0.25.",
    )
    yield "out of tries", (*parabola, 4.0, 0.75, 0.25, 3), "The steps 4, 3 and 2.25 all overshoot."


def hidden(rng: Random) -> Iterator[tuple]:
    for _ in range(2):
        d = rng.randint(2, 5)
        x = [rng.choice([-1.5, -1, 0.5, 1, 2]) for _ in range(d)]
        bowl = ([0] * d, [1] * d, [1] * d)
        start = rng.randint(5, 7) / 8
        yield "already at the minimum", ([0] * d, *bowl, start, 0.5, 0.25, 5)
        yield "the condition holds with equality", (x, *bowl, start, 0.5, 1 - start, 5)
        yield "the last try succeeds", (x, *bowl, 4 * start, 0.5, 0.0625, 3)
        yield "one try too few", (x, *bowl, 4 * start, 0.5, 0.5, 3)
    steep = ([rng.uniform(1.9, 2)], [1], [2], [2])
    yield "only a tiny step is enough", (*steep, rng.uniform(0.3, 0.9), 0.1, 0.9, 10)
    yield "many tries are needed", (*steep, rng.uniform(2, 4), 0.65, 0.9, 20)


def probes(rng: Random) -> Iterator[tuple]:
    for x in (1, -2):
        for start in (0.25, 0.5, 0.75):
            yield [x], [0], [1], [1], start, 0.5, 1 - start, 5
    yield [2], [1], [2], [2], 0.25, 0.1, 0.9, 10
    yield [2], [1], [2], [2], 4.0, 0.65, 0.9, 20
