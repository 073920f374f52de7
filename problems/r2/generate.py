from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.metrics import r2_score

Arguments = tuple[list[float], list[float]]
LARGEST = 10_000


def oracle(y_true: list[float], y_pred: list[float]) -> float:
    return r2_score(y_true, y_pred)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "a good fit",
        ([1.0, 2.0, 6.0], [2.0, 2.0, 5.0]),
        "The model's squared error is 2. Always predicting the mean, 3, gives 14: 1 - 2 / 14.",
    )
    yield (
        "worse than the mean",
        ([1.0, 2.0, 3.0], [3.0, 2.0, 1.0]),
        "The model's squared error is 8, and the mean's is only 2: 1 - 8 / 2.",
    )
    yield (
        "a constant target",
        ([4.0, 4.0, 4.0, 4.0], [4.0, 4.5, 4.0, 4.0]),
        "The true values are all equal, and one prediction is wrong.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(12, 60)

    yield "two samples", draw(rng, 2)
    yield "perfect", draw(rng, some(), noise=0)
    yield "nearly perfect", draw(rng, some(), noise=0.3)
    yield "far worse than the mean", draw(rng, some(), noise=80)
    yield "negative values", draw(rng, some(), centre=-200)
    yield "far from zero", draw(rng, some(), centre=9000)
    values, _ = draw(rng, some())
    yield "always too high", (values, [round(value + 7, 2) for value in values])
    yield "twice too large", (values, [2 * value for value in values])
    yield "the wrong sign", (values, [-value for value in values])
    yield "always the mean", ([*values, *(-value for value in values)], [0.0] * 2 * len(values))
    yield "a constant prediction", (values, [12.5] * len(values))
    # A constant target's length is a power of two, so its mean is exact however it is computed.
    constant = [float(rng.randint(5, 90))] * rng.choice((16, 32, 64))
    yield "constant target, all right", (constant, constant)
    yield "constant target, one slightly wrong", (constant, [*constant[1:], constant[0] + 0.01])
    yield "constant target, another constant", (constant, [-3.0] * len(constant))
    yield "constant target, one barely wrong", (constant, [constant[0] - 1e-9, *constant[1:]])
    yield "constant target, errors that cancel", (constant[:2], [constant[0] - 1, constant[0] + 1])
    yield "negative constant target, all right", ([-constant[0]] * 8,) * 2
    yield "constant target of zero", ([0.0] * 8, values[:8])
    yield "constant target of zero, all right", ([0.0] * 8,) * 2
    yield "first and last are equal", ([*values, values[0]], [*values, values[0] + 9])
    yield "the right values in the wrong order", (sorted(values), sorted(values, reverse=True))
    yield "a narrow range far from zero", narrow(rng.randint(9000, 9900), some())
    yield "nearly constant target", ([*constant, constant[0] + 1], [*constant, constant[0] + 0.7])
    for number in range(1, 14):
        yield f"random {number}", draw(rng, rng.randint(3, 150), noise=rng.uniform(1, 12))
    yield "largest", draw(rng, LARGEST, digits=1)
    yield "largest, far from zero", draw(rng, LARGEST, centre=-5000, noise=15, digits=0)
    for number in range(1, 9):
        size = rng.choice((2, 4))
        truths, guesses = (rng.choices((0.0, 1.0, 3.0), k=size) for _ in range(2))
        yield f"tiny {number}", (truths, guesses)


def probes(rng: Random) -> Iterator[Arguments]:
    for values in product((0.0, 1.0, 3.0), repeat=4):
        yield list(values[:2]), list(values[2:])
    for size in (3, 4, 5) * 15:
        yield draw(rng, size, noise=rng.choice((2, 5, 20)), digits=0)
    for size in (2, 4):
        yield [-2.0] * size, [-2.0] * size
        for guess in (2.01, 2.00001, 2.000000001):
            yield [2.0] * size, [guess] + [2.0] * (size - 1)
    for size in (2, 3, 4):
        yield draw(rng, size, centre=9000, digits=1)
        yield narrow(9000, size)
    yield [2.0, 2.0], [1.0, 3.0]
    yield [0.0, 3.0, 0.0], [0.0, 2.0, 0.0]
    yield [-1.0, 1.0], [-1.0, 2.0]


def narrow(level: float, size: int) -> Arguments:
    """The least range allowed, with one prediction that is close but not right."""
    return [level] * (size - 1) + [level + 1], [level] * (size - 1) + [level + 1.05]


def draw(rng: Random, size: int, centre: float = 0, noise: float = 4, digits: int = 2) -> Arguments:
    while True:
        y_true = [round(rng.gauss(centre, 10), digits) + 0.0 for _ in range(size)]  # never -0.0
        if max(y_true) - min(y_true) >= 2:  # a tiny denominator would magnify float noise
            return y_true, [round(rng.gauss(value, noise), digits) + 0.0 for value in y_true]
