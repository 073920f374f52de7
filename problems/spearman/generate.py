from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random

from scipy.stats import spearmanr

Arguments = tuple[list[float], list[float]]
MILLION = 10**6
LARGEST = 1000
# Different values that a tolerance, rounding or a narrower float type would take for ties.
NEAR_TIES = {
    "near zero": [0, 1e-15, 2e-15],
    "and large": [999_999.9998, 999_999.9999, MILLION],
    "to the last digit": [0.3, 0.1 + 0.2, 0.4],
}


def oracle(x: list[float], y: list[float]) -> float:
    return spearmanr(x, y).statistic


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "a rising curve",
        ([1, 2, 3, 4], [1, 10, 100, 1000]),
        "The points are not on a line, but both lists have the ranks 1, 2, 3, 4.",
    )
    yield (
        "mostly falling",
        ([30, 10, 20, 50, 40], [2, 9, 4, 3, -1]),
        "The ranks are (3, 1, 2, 5, 4) and (2, 5, 4, 3, 1), which give -7 / 10.",
    )
    yield (
        "a tie",
        ([10, 20, 20, 40], [1, 7, 3, 90]),
        "The ranks are (1, 2.5, 2.5, 4) and (1, 3, 2, 4), which give 4.5 / sqrt(4.5 * 5).",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def different(count: int, reach: int = 100) -> list[float]:
        return [value / 100 for value in rng.sample(range(-100 * reach, 100 * reach), count)]

    x, stars = different(20, 10), range(1, 6)
    yield "two samples, rising", (sorted(different(2)), sorted(different(2)))
    yield "two samples, falling", (sorted(different(2)), sorted(different(2), reverse=True))
    yield "equal lists", (x, x)
    yield "rising curve", (x, [round(value**3, 6) for value in x])
    yield "falling curve", (x, [round(1 / (11 + value), 6) for value in x])
    yield "no ties", (different(37), different(37))
    yield "sorted x", (sorted(x), different(20))
    yield "an outlier", ([*x, MILLION], [*different(20), -MILLION])
    yield "ties in x only", (tied(rng, stars, 30), different(30))
    yield "ties in y only", (different(30), tied(rng, stars, 30))
    yield "ties in both", (tied(rng, stars, 45), tied(rng, stars, 45))
    yield "the same ties in both", (tied(rng, stars, 25),) * 2
    yield "tie for the smallest", ([min(x), *x], different(21))
    yield "tie for the largest", ([max(x), *x], different(21))
    yield "all but one equal", ([*[x[0]] * 11, x[1]], different(12))
    yield "two values each", (tied(rng, [0, 1], 41), tied(rng, [0, 0, 1], 41))
    yield "negative values", (tied(rng, range(-9, 0), 28), tied(rng, range(-99, 0), 28))
    close = [round(1 + step / MILLION, 6) for step in range(40)]
    yield "close but not equal", (rng.sample(close, 20), x)
    yield "no correlation", ([-2, -1, 0, 1, 2] * 3, [4, 1, 0, 1, 4] * 3)
    for number in range(1, 12):
        size, slope = rng.randint(8, 150), rng.choice([-2, -1, 1, 2])
        first = tied(rng, range(rng.randint(3, 60)), size)
        yield f"random {number}", (first, [slope * value + rng.randint(0, 30) for value in first])
    yield "largest, no ties", (different(LARGEST, MILLION), different(LARGEST, MILLION))
    ratings = tied(rng, stars, LARGEST)
    yield "largest, many ties", (ratings, [value + rng.randint(-2, 2) for value in ratings])
    yield "largest, two values", (tied(rng, [0, 1], LARGEST), tied(rng, [0, 0, 1], LARGEST))
    yield "first and last are equal", ([*x, x[0]], [*(y := different(20)), y[0]])
    for name, palette in NEAR_TIES.items():
        yield f"close {name}, in x", (rng.sample(palette * 4, 12), different(12))
        yield f"close {name}, in y", (different(12), rng.sample(palette * 4, 12))
    for number in range(1, 9):
        size = 3 + number // 3
        yield f"tiny {number}", (tied(rng, range(-2, 2), size), tied(rng, [0, 0.25, 0.5], size))


def probes(rng: Random) -> Iterator[Arguments]:
    for size in (2, 3):
        for x, y in product(permutations([1, 2, 5][:size]), permutations([0, 3, 4][:size])):
            yield list(x), list(y)
    for size in (4, 5, 6, 7) * 3:
        yield rng.sample(range(9), size), rng.sample(range(9), size)
    palettes = ([0, 1], [1, 2, 4], [-3, -1, 0, 2, 9], [0.25, 0.5, 1.5], [1, 1.000001, 2])
    # np.argsort may leave ties in any order, and solutions that break ties with it could then not
    # be recognised. It keeps their order in lists of three, and in sorted lists of four.
    for palette, (size, arrange) in product(palettes, [(3, list), (4, sorted)] * 3):
        yield arrange(tied(rng, palette, size)), rng.sample(range(9), size)
        yield rng.sample(range(9), size), arrange(tied(rng, palette, size))
        yield arrange(tied(rng, palette, size)), arrange(tied(rng, range(4), size))
    for palette in NEAR_TIES.values():
        yield palette, [2, 1, 3]
        yield [2, 1, 3], palette


def tied(rng: Random, palette: Sequence[float], size: int) -> list[float]:
    """Values that may repeat, but are not all the same."""
    while len(set(values := rng.choices(palette, k=size))) == 1:
        pass
    return values
