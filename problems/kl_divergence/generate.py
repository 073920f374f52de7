from collections.abc import Iterator
from itertools import pairwise, product
from math import log
from random import Random

from scipy.stats import entropy

Arguments = tuple[list[float], list[float]]
LARGEST = 200


def oracle(p: list[float], q: list[float]) -> float:
    return entropy(p, q)


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "two outcomes", draw(rng, 2)
    yield "equal distributions", (shares(rng, 9),) * 2
    yield "equal distributions with zeros", ([0, *shares(rng, 6), 0],) * 2
    yield "certain outcome", draw(rng, 1, only_q=6)
    yield "certain outcome, certain model", draw(rng, 1, neither=5)
    yield "a zero in p", draw(rng, 7, only_q=1)
    yield "a zero in both", draw(rng, 7, neither=1)
    yield "zeros of both kinds", draw(rng, 9, only_q=4, neither=4)
    yield "mostly zeros", draw(rng, 3, only_q=20, neither=20)
    yield "uniform p", draw(rng, 8, p=[0.125] * 8)
    yield "rare outcomes", draw(rng, 6, p=[0.9995, *[0.0001] * 5])
    yield "uniform q", draw(rng, 10, q=[0.1] * 10)
    yield "an outcome that the model nearly rules out", draw(rng, 3, q=[0.0005, 0.4995, 0.5])
    yield "nearly equal", ([0.31, 0.29, 0.4], [0.3, 0.3, 0.4])
    for number in range(1, 17):
        zeros = rng.randint(0, 5) if number > 8 else 0
        yield f"random {number}", draw(rng, rng.randint(3, 60), only_q=zeros)
    yield "largest", draw(rng, LARGEST)
    yield "largest, with zeros", draw(rng, LARGEST - 60, only_q=30, neither=30)
    yield "one outcome", draw(rng, 1)
    yield "the same values in another order", (values := shares(rng, 5, 100), values[::-1])
    yield "close, but not on a rare outcome", ([0.001, 0.999], [0.0001, 0.9999])
    yield "largest, many rare outcomes", ([0.9801, *[0.0001] * 199], [0.005] * LARGEST)
    for number, counts in enumerate(product((1, 2), (1, 2), (0, 1)), start=1):
        yield f"tiny {number}", draw(rng, *counts)


def probes(rng: Random) -> Iterator[Arguments]:
    for p, q in product((0, 1, 2, 5, 8, 10), (1, 3, 5, 6, 8)):
        yield [p / 10, (10 - p) / 10], [q / 10, (10 - q) / 10]
    for both, only_q, neither in product((1, 2, 3), (0, 1, 2), (0, 1)):
        for _ in range(1 if both + only_q == 1 else 5):
            p = shares(rng, both, 10) + [0] * (only_q + neither)
            yield shuffled(rng, p, shares(rng, both + only_q, 10) + [0] * neither)
    for size in (2, 3, 3, 4) * 15:
        yield shares(rng, size, 20), shares(rng, size, 20)
    for rare in (0.01, 0.005, 0.001):
        yield [rare, round(1 - rare, 4)], [0.5, 0.5]
        yield [0.5, 0.5], [rare, round(1 - rare, 4)]
    yield [0.0001, 0.9999], [0.5, 0.5]
    yield [0.002, 0.998], [0.0001, 0.9999]


def shares(rng: Random, size: int, units: int = 10_000) -> list[float]:
    """Positive probabilities, in whole units so that their few digits add up to 1."""
    cuts = [0, *sorted(rng.sample(range(1, units), size - 1)), units]
    return [(end - start) / units for start, end in pairwise(cuts)]


def shuffled(rng: Random, p: list[float], q: list[float]) -> Arguments:
    order = rng.sample(range(len(p)), len(p))
    return [p[index] for index in order], [q[index] for index in order]


def draw(
    rng: Random,
    both: int,
    only_q: int = 0,
    neither: int = 0,
    p: list[float] | None = None,
    q: list[float] | None = None,
) -> Arguments:
    """The counts say how many outcomes each distribution allows. Either may be given."""
    while True:
        true = (p or shares(rng, both)) + [0] * (only_q + neither)
        model = (q or shares(rng, both + only_q)) + [0] * neither
        # How far an epsilon of 1e-8 can move the answer. That must not tip the rounding.
        reach = 1e-8 * sum(a / b + 1 + abs(log(a / b)) if a else 20 for a, b in zip(true, model))
        if abs(oracle(true, model) % 1e-4 - 5e-5) > reach:
            return shuffled(rng, true, model)
