from collections.abc import Iterator
from random import Random

from sklearn.metrics import mean_pinball_loss

Arguments = tuple[list[float], list[float], float]


def oracle(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    return mean_pinball_loss(y_true, y_pred, alpha=alpha)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "a high quantile",
        ([10.0, 20.0, 30.0], [8.0, 25.0, 30.0], 0.9),
        "Being 2 too low costs 1.8, being 5 too high costs 0.5, and the last is right: 2.3 / 3.",
    )
    yield (
        "a low quantile",
        ([10.0, 20.0, 30.0], [8.0, 25.0, 30.0], 0.1),
        "The same misses now cost 0.2 and 4.5: 4.7 / 3.",
    )
    yield "the median", ([1.0, -2.0], [4.0, -3.0], 0.5), "This is half the mean absolute error."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "always too low", draw(rng, some(), 0.25, bias=-30)
    yield "always too high", draw(rng, some(), 0.25, bias=30)
    yield "the median", draw(rng, some(), 0.5)
    yield "low predictions are free", draw(rng, some(), 0.0)
    yield "high predictions are free", draw(rng, some(), 1.0)
    yield "large values, small errors", draw(rng, some(), 0.8, noise=0.02, centre=9000)


def draw(
    rng: Random,
    size: int,
    alpha: float,
    bias: float = 0,
    noise: float = 3,
    digits: int = 2,
    centre: float = 0,
) -> Arguments:
    y_true = [round(rng.gauss(centre, 10), digits) + 0.0 for _ in range(size)]  # never -0.0
    y_pred = [round(rng.gauss(value + bias, noise), digits) + 0.0 for value in y_true]
    return y_true, y_pred, alpha
