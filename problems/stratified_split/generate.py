from collections.abc import Iterator
from random import Random

import numpy as np


def repair(labels: np.ndarray, test_size: int, seed: int, seeds: int) -> tuple:
    # Many seeds make a result long, so they are kept for the cases that need them.
    return labels, (test_size - 1) % (len(labels) - 1) + 1, seed, 4


def samples() -> Iterator[tuple]:
    yield (
        "whole numbers",
        ([0, 0, 0, 0, 1, 1], 3, 0, 4),
        "Any two samples of class 0 are tested, and either sample of class 1.",
    )
    yield (
        "thirds",
        ([0, 1, 2, 0, 1, 2], 4, 0, 4),
        "Each class has a fair number of 4/3. "
        "Any one of them gives two samples, and the others one.",
    )
    yield (
        "a lone sample",
        ([7, 7, 7, -1], 2, 0, 4),
        "The fair numbers are 1.5 and 0.5, so the classes give 2 and 0, or 1 and 1.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def case(counts: list[int], test_size: int, seeds: int = 4) -> tuple:
        classes = rng.sample(range(-5, 21), len(counts))
        return (
            rng.sample(classes, sum(counts), counts=counts),
            test_size,
            rng.randrange(1000),
            seeds,
        )

    k = rng.randint(7, 12)
    yield "a rare class", case([15 * k, k], 4 * k)
    yield "every class would round up", case([3] * k, 2 * k - 3)
    yield "every class would round down", case([3] * k, k + 3)
    yield "one sample in each class", case([1] * k, 4)
    yield "a whole fair number beside fractions", case([10 * k, k - 2, 1, 1, 3, k - 3], 6)
    yield "sorted by class", ([0] * 5 * k + [1] * 6 * k, 4 * k, k, 4)
    for count in 49, 98:
        yield "a fair number that floats miss", case([count, count - 1, 1], 2 * rng.randint(1, 9))
    for counts in [6], [2, 4]:
        yield "every sample has the same chance", case(counts, 3, seeds=120)


def probes(rng: Random) -> Iterator[tuple]:
    for n in range(26, 32):
        yield [0] * n, n // 2, 0, 4
    yield [0, 0], 1, 0, 120
