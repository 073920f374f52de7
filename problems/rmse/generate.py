from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.metrics import root_mean_squared_error

Arguments = tuple[list[float], list[float]]
LARGEST = 10_000


def oracle(y_true: list[float], y_pred: list[float]) -> float:
    return root_mean_squared_error(y_true, y_pred)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three predictions",
        ([3.0, 5.0, 2.0], [2.0, 5.0, 4.0]),
        "The squared errors are 1, 0 and 4. Their mean is 5 / 3, and its root is 1.2910.",
    )
    yield "always too high", ([-1.0, 4.0], [1.5, 6.5]), "Every prediction is off by 2.5."
    yield "perfect", ([0.5, -2.0, 7.0], [0.5, -2.0, 7.0]), "Every error is 0."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(12, 60)

    yield "one sample", draw(rng, 1)
    yield "two samples", draw(rng, 2)
    yield "perfect", draw(rng, some(), noise=0)
    yield "negative values", draw(rng, some(), centre=-200)
    yield "whole numbers", draw(rng, some(), digits=0)
    yield "small errors", draw(rng, some(), noise=0.005, digits=4)
    yield "large errors", draw(rng, some(), noise=9000)
    yield "large values, small errors", draw(rng, some(), centre=99_000, noise=0.5)
    values, guesses = draw(rng, 2 * some())
    yield "always too high", (values, [round(value + 3.25, 2) for value in values])
    yield "errors that cancel", (values, values[::-1])
    yield "one outlier", (values, [*guesses[:-1], 5000.0])
    yield "a constant prediction", (values, [0.0] * len(values))
    extremes = rng.choices((-100_000.0, 100_000.0), k=some())
    yield "extreme values", (extremes, [-value for value in extremes])
    for number in range(1, 17):
        yield f"random {number}", draw(rng, rng.randint(3, 150), noise=rng.uniform(0.5, 20))
    yield "largest", draw(rng, LARGEST, digits=1)
    yield "largest, large values", draw(rng, LARGEST, centre=-90_000, digits=0)
    yield "large values, tiny errors", draw(rng, some(), centre=99_000, noise=0.001, digits=4)
    yield "one large value, a tiny error", barely_off(rng.randint(990_000, 999_999) / 10)
    yield "one miss among many", ([*values * 20, 0.0], [*values * 20, 0.05])
    for number in range(1, 7):
        truths, guesses = (rng.choices((-2.0, 0.0, 1.0), k=1 + number // 2) for _ in range(2))
        yield f"tiny {number}", (truths, guesses)


def probes(rng: Random) -> Iterator[Arguments]:
    for truth, guess in product((-2.0, 0.0, 1.0, 3.5), repeat=2):
        yield [truth], [guess]
    for size in (2, 3, 4) * 20:
        yield draw(rng, size, digits=0)
        yield draw(rng, size, digits=1)
    for size in (1, 2, 3):
        yield draw(rng, size, noise=0)
        yield draw(rng, size, noise=0.005, digits=3)
        yield draw(rng, size, centre=99_000)
    for value in (0.0, 1.0, 99_999.0, 99_999.9, -99_999.5):
        yield barely_off(value)
    yield [100_000.0], [-100_000.0]


def barely_off(value: float) -> Arguments:
    return [value], [round(value + 0.0005, 4)]


def draw(rng: Random, size: int, centre: float = 0, noise: float = 3, digits: int = 2) -> Arguments:
    y_true = [round(rng.gauss(centre, 10), digits) + 0.0 for _ in range(size)]  # never -0.0
    return y_true, [round(rng.gauss(value, noise), digits) + 0.0 for value in y_true]
