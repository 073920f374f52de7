from collections.abc import Iterator
from itertools import pairwise
from random import Random

from scipy.stats import entropy

UNITS = 10_000  # the smallest probability is one unit


def oracle(p: list[float], q: list[float]) -> float:
    return entropy(p, q)


def repair(p: list[float], q: list[float]) -> tuple:
    return normalised(p), normalised([b or a for a, b in zip(p, q)])


def normalised(weights: list[float]) -> list[float]:
    """In whole units. The largest takes what rounding leaves over."""
    total = sum(weights) or 1
    units = [max(1, int(UNITS * weight / total)) if weight else 0 for weight in weights]
    units[units.index(max(units))] += UNITS - sum(units)
    return [each / UNITS for each in units]


def samples() -> Iterator[tuple]:
    yield (
        "a bent coin",
        ([0.9, 0.1], [0.5, 0.5]),
        "The terms are 0.9 ln 1.8 = 0.5290 and 0.1 ln 0.2 = -0.1609.",
    )
    yield (
        "the other direction",
        ([0.5, 0.5], [0.9, 0.1]),
        "Swapping the distributions changes the answer.",
    )
    yield (
        "outcomes that never happen",
        ([0.5, 0.5, 0, 0], [0.25, 0.25, 0.5, 0]),
        "The last two outcomes add nothing. Each of the others adds 0.5 ln 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def shares(n: int) -> list[float]:
        cuts = [0, *sorted(rng.sample(range(1, UNITS), n - 1)), UNITS]
        return [(end - start) / UNITS for start, end in pairwise(cuts)]

    n, rare = rng.randint(4, 12), rng.randint(5, 30)
    yield "equal distributions", (shares(n),) * 2
    yield "a zero in p", ([0, *shares(n)], shares(n + 1))
    yield "a zero in both", ([*shares(n), 0], [*shares(n), 0])
    yield "the same values in another order", (p := shares(n), p[::-1])
    yield "an outcome that the model nearly rules out", (shares(3), [0.0005, 0.4995, 0.5])
    yield "close, but not on a rare outcome", ([rare / UNITS, 1 - rare / UNITS], [0.0001, 0.9999])
    yield "largest, many rare outcomes", ([0.9801, *[0.0001] * 199], shares(200))
