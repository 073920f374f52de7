from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, pstdev

from sklearn.preprocessing import StandardScaler

Table = list[list[float]]
Arguments = tuple[Table, Table]
Feature = tuple[float, float]  # the middle of its values, and how far they reach from it

# Columns that a hasty test takes for constant, or otherwise mishandles.
PATTERNS = {
    "first and last values are equal": [1, 3, 1],
    "only the last value differs": [1, 1, 1, 1, 2],
    "only the first value differs": [2, 1, 1, 1, 1],
    "the first value is the mean": [2, 1, 3],
    "a mean of zero": [-1, 1],
    "mostly zeros": [0, 0, 0, 1, 0],
}


def oracle(train: Table, test: Table) -> Table:
    return StandardScaler().fit(train).transform(test).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two features",
        ([[1, 100], [3, 300]], [[3, 150], [0, 200]]),
        "The columns of `train` have means 2 and 200, and deviations 1 and 100.",
    )
    yield (
        "the training rows themselves",
        ([[2], [4], [6]], [[2], [4], [6]]),
        "The mean is 4 and the variance is (4 + 0 + 4) / 3, so the deviation is about 1.633.",
    )
    yield (
        "a constant column",
        ([[5, 0], [5, 4]], [[7.5, 5]]),
        "The first column is constant, so it is only shifted: 7.5 - 5. The second is (5 - 2) / 2.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def varied(count: int) -> list[Feature]:
        return [(rng.randint(-200, 200), rng.choice([1, 10, 100])) for _ in range(count)]

    def constant() -> Feature:
        return rng.randint(-400, 400) / 4, 0

    yield "one training row", draw(rng, [constant(), constant()], 1, 5)
    yield "two training rows", draw(rng, varied(3), 2, 6)
    yield "one test row", draw(rng, varied(4), 20, 1)
    yield "one feature", draw(rng, varied(1), 30, 12)
    yield "a constant column", draw(rng, [*varied(1), constant(), *varied(1)], 16, 8)
    yield "only constant columns", draw(rng, [constant() for _ in range(4)], 8, 7)
    yield "a column of zeros", draw(rng, [(0, 0), *varied(2)], 9, 9)
    yield "negative values", draw(rng, [(-300, 50), (-20, 4)], 25, 10)
    yield "a small spread", draw(rng, [(0, 0.4), (3, 0.3)], 40, 10)
    yield "far from zero", draw(rng, [(990, 2), (-990, 2)], 40, 10)
    yield "very different scales", draw(rng, [(0, 0.5), (0, 300)], 30, 10)
    yield "square tables", draw(rng, varied(6), 6, 6)
    yield "more features than rows", draw(rng, varied(10), 3, 2)
    yield "more test rows than training rows", draw(rng, varied(3), 4, 50)
    train, test = draw(rng, varied(3), 12, 1)
    yield "identical test rows", (train, test * 5)
    yield "a small spread, far from zero", draw(rng, [(990, 0.2), (-990, 0.2)], 12, 10)
    for name, pattern in PATTERNS.items():
        yield name, patterned(rng, pattern, rng.sample(range(4, 99), 3))
    low = rng.randint(-200, 200)
    yield "test values far outside", ([[low], [low + 2]], [[low + 40], [low - 35]])
    for number in range(1, 9):
        features = [(rng.randint(-3, 6), rng.choice([0, 1, 2])) for _ in range(4)]
        yield f"small whole numbers {number}", draw(rng, features, rng.choice([2, 4]), 3, digits=0)
    for number in range(1, 16):
        features = varied(rng.randint(1, 8))
        yield f"random {number}", draw(rng, features, rng.randint(3, 60), rng.randint(2, 25))
    yield "largest", draw(rng, varied(10), 500, 100)
    yield "largest, a column of zeros", draw(rng, [*varied(9), (0, 0)], 500, 100)


def probes(rng: Random) -> Iterator[Arguments]:
    for _ in range(150):
        features = [
            (rng.randint(-3, 6), rng.choice([0, 2, 3, 5])) for _ in range(rng.randint(1, 3))
        ]
        sizes = [1, 2, 2, 3, 3, 4] if all(reach for _, reach in features) else [1, 2, 2, 4]
        yield draw(rng, features, rng.choice(sizes), rng.randint(1, 3), digits=0)
    for feature in (0, 0.2), (0, 0.4), (990, 0.2), (990, 2), (-990, 2), (0, 300), (0.25, 0), (0, 0):
        yield draw(rng, [feature], 4, 2)
    for pattern in PATTERNS.values():
        yield patterned(rng, pattern, [3])
    yield [[0], [1]], [[20], [-20]]


def patterned(rng: Random, pattern: Sequence[int], steps: Sequence[float]) -> Arguments:
    """One column for each step: the pattern, multiplied by it."""
    train = [[value * step for step in steps] for value in pattern]
    mean, deviation = fmean(pattern), pstdev(pattern)
    tests = [value for value in range(-4, 9) if is_clear((value - mean) / deviation)]
    return train, [[value * step for step in steps] for value in rng.sample(tests, 2)]


def draw(rng: Random, features: Sequence[Feature], n: int, m: int, digits: int = 2) -> Arguments:
    columns = [draw_column(rng, feature, n, m, digits) for feature in features]
    rows = [list(row) for row in zip(*columns)]
    return rows[:n], rows[n:]


def draw_column(rng: Random, feature: Feature, n: int, m: int, digits: int) -> list[float]:
    """`n` training values, then `m` test values from a wider range."""
    middle, reach = feature
    # Only then is a constant's mean exact whether one sums x, x / n or x * (1 / n).
    assert reach or not middle or (middle % 0.25 == 0 and n.bit_count() == 1)

    def value(width: float) -> float:
        return middle + round(rng.uniform(-width, width), digits) if width else middle

    while True:
        column = [round(value(reach), 2) for _ in range(n)]
        mean, deviation = fmean(column), pstdev(column)
        tests = [round(value(2 * reach or 3), 2) for _ in range(2 * m)]
        tests = [test for test in tests if is_clear((test - mean) / (deviation or 1))]
        if len(tests) >= m and (deviation > 0.101 or not reach or n == 1):
            return column + tests[:m]


def is_clear(score: float) -> bool:
    """Far enough from a rounding boundary that an epsilon of 1e-8 changes nothing."""
    return round(score * (1 - 1e-6), 4) == round(score * (1 + 1e-6), 4)
