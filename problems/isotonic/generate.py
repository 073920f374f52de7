from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.isotonic import isotonic_regression

Arguments = tuple[list[float], list[float]]
LARGEST = 50_000


def oracle(values: list[float], weights: list[float]) -> list[float]:
    return isotonic_regression(values, sample_weight=weights, increasing=True).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def noisy(n: int, slope: float = 0, noise: float = 20) -> list[float]:
        return [round(slope * index + rng.uniform(-noise, noise), 1) for index in range(n)]

    def weighted(values: list[float]) -> Arguments:
        return values, [rng.randint(1, 50) / 10 for _ in values]

    yield "one value", weighted(noisy(1))
    yield "two values in order", weighted(sorted(noisy(2)))
    yield "two values out of order", weighted(sorted(noisy(2), reverse=True))
    yield "already increasing", weighted(sorted(noisy(30)))
    yield "decreasing", weighted(sorted(noisy(30), reverse=True))
    yield "constant", weighted(noisy(1) * 15)
    yield "equal weights", (noisy(50, 1), [1] * 50)
    yield "plateaus", weighted([value for value in noisy(12, 3) for _ in range(3)])
    yield "a high first value", weighted([300, *sorted(noisy(30))])
    yield "a low last value", weighted([*sorted(noisy(30)), -300])
    yield "a hill", weighted(sorted(noisy(20)) + sorted(noisy(20), reverse=True))
    yield "a valley", weighted(sorted(noisy(20), reverse=True) + sorted(noisy(20)))
    yield "negative values", weighted([round(value - 500, 1) for value in noisy(40, 1)])
    yield "zeros and ones", weighted([float(rng.random() < index / 80) for index in range(80)])
    yield "extreme weights", (noisy(40, 1), rng.choices([0.1, 100], k=40))
    yield "extreme values", weighted(rng.choices([-1000, 0, 1000], k=25))
    yield "tiny dips", weighted([rng.randint(index, index + 9) / 10_000 for index in range(40)])
    for name, level in ("high", 990), ("low", -999):
        dips = [round(level + rng.randint(index, index + 9) / 1000, 3) for index in range(40)]
        yield f"tiny dips at a {name} level", weighted(dips)
    yield (
        "a very slow fall",
        weighted([(60 - index) * 8 / 1e6 for index in range(rng.randint(20, 50))]),
    )
    yield "first and last values are equal", weighted([7, *noisy(10), 7])
    yield "starts at the lowest value", weighted([-1000, -1000, *noisy(5)])
    for number in range(1, 11):
        n = rng.randint(7, 9)
        yield (
            f"small whole numbers {number}",
            (rng.choices(range(-2, 3), k=n), rng.choices([1, 2], k=n)),
        )
    for number in range(1, 13):
        yield f"random {number}", weighted(noisy(rng.randint(8, 200), rng.uniform(0, 2)))
    # Long runs keep these small on disk.
    rising = [value for value in sorted(noisy(250, noise=900)) for _ in range(LARGEST // 250)]
    half, ones = LARGEST // 2, [1] * LARGEST
    yield "largest, a long fall", (rising[:half] + rising[:half][::-1], ones)
    yield (
        "largest, a collapse at the end",
        ([*rising[:-500], *[-1000] * 500], ones[500:] + [100] * 500),
    )
    yield "largest, a single block", (rising[::-1], [100] * LARGEST)
    teeth = [round(value + 3 * (-1) ** index, 1) for index, value in enumerate(rising)]
    yield "largest, many small dips", (teeth, weighted(noisy(8))[1] * (LARGEST // 8))


def probes(rng: Random) -> Iterator[Arguments]:
    for n in 1, 2, 3:
        for values in product([0, 1, 3], repeat=n):
            yield list(values), [1] * n
    for _ in range(130):
        n = rng.randint(2, 6)
        yield rng.choices(range(-3, 9), k=n), rng.choices(rng.choice([[1], [0.5, 1, 2, 3]]), k=n)
    yield [0.0002, 0.0001], [1, 1]
    yield [1000, -1000], [0.1, 100]
    yield [0.000008, 0], [1, 1]
    yield [1000, 999.995], [1, 1]
    yield [-999.995, -1000], [1, 1]
    yield [-1000, 0], [1, 1]
    yield [1] * 128 + [0], [1] * 129
