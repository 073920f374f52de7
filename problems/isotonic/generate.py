from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.isotonic import isotonic_regression

LARGEST = 50_000


def oracle(values: list[float], weights: list[float]) -> list[float]:
    return isotonic_regression(values, sample_weight=weights, increasing=True).tolist()


def repair(values: list[float], weights: list[float]) -> tuple:
    """Long noise becomes runs of equal items, which are small on disk."""
    if np.count_nonzero(np.diff([values, weights])) < 5000:
        return values, weights
    return tuple(np.repeat(each[::25], 25)[: len(each)].tolist() for each in (values, weights))


def samples() -> Iterator[tuple]:
    yield "one dip", ([1, 4, 2, 5], [1, 1, 1, 1]), "4 and 2 are out of order, and meet at 3."
    yield (
        "unequal weights",
        ([6, 2], [3, 1]),
        "The first value counts three times as much: (3 * 6 + 1 * 2) / 4.",
    )
    yield (
        "a repair that spreads backwards",
        ([4, 5, 0, 7], [1, 1, 1, 1]),
        "5 and 0 would meet at 2.5, which is below the 4 before them. So all three share 9 / 3.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def noisy(n: int = 0, noise: float = 20) -> list[float]:
        return [round(rng.uniform(-noise, noise), 1) for _ in range(n or rng.randint(20, 40))]

    def weighted(values: list[float]) -> tuple:
        return values, [rng.randint(1, 50) / 10 for _ in values]

    yield "already increasing", weighted(sorted(noisy()))
    yield "decreasing", weighted(sorted(noisy(), reverse=True))
    yield "a high first value", weighted([300, *sorted(noisy())])
    yield "a low last value", weighted([*sorted(noisy()), -300])
    yield "extreme weights", (noisy(40), rng.choices([0.1, 100], k=40))
    for level in 0, 990, -999:
        yield "tiny dips", weighted([level + rng.randint(i, i + 9) / 1000 for i in range(40)])
    yield "a very slow fall", weighted([(60 - i) * 8e-6 for i in range(rng.randint(20, 50))])
    rising = [value for value in sorted(noisy(250, noise=900)) for _ in range(LARGEST // 250)]
    # Most of the rise is undone step by step, and the rest of it at once.
    peak = rising[: LARGEST // 2]
    fall = [*peak, *peak[:499:-1], *[-1000] * 500]
    yield "largest, a long fall", (fall, [1] * (LARGEST - 500) + [100] * 500)
    teeth = [round(value + 3 * (-1) ** index, 1) for index, value in enumerate(rising)]
    yield "largest, many small dips", (teeth, weighted(noisy(8))[1] * (LARGEST // 8))


def probes(rng: Random) -> Iterator[tuple]:
    yield [0.000008, 0], [1, 1]
    yield [1000, 999.995], [1, 1]
