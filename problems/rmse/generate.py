from collections.abc import Iterator
from random import Random

from sklearn.metrics import root_mean_squared_error

Arguments = tuple[list[float], list[float]]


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
        return rng.randint(20, 60)

    values, guesses = draw(rng, 2 * some())
    offset = rng.uniform(1, 9)
    yield "always too high", (values, [value + offset for value in values])
    yield "errors that cancel", (values, values[::-1])
    yield "one outlier", (values, [*guesses[:-1], 5000.0])
    yield "small errors", draw(rng, some(), noise=0.005, digits=4)
    yield "large values, tiny errors", draw(rng, some(), centre=99_000, noise=0.001, digits=4)


def probes(rng: Random) -> Iterator[Arguments]:
    for value in (99_999.0, 99_999.9, -99_999.5):
        yield [value], [value + 0.0005]


def draw(rng: Random, size: int, centre: float = 0, noise: float = 3, digits: int = 2) -> Arguments:
    y_true = [round(rng.gauss(centre, 10), digits) + 0.0 for _ in range(size)]  # never -0.0
    return y_true, [round(rng.gauss(value, noise), digits) + 0.0 for value in y_true]
