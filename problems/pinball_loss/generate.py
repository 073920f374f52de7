from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.metrics import mean_pinball_loss

Arguments = tuple[list[float], list[float], float]
LARGEST = 10_000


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
        return rng.randint(12, 60)

    yield "one sample, too low", draw(rng, 1, 0.8, bias=-30)
    yield "one sample, too high", draw(rng, 1, 0.8, bias=30)
    yield "perfect", draw(rng, some(), 0.3, noise=0)
    yield "always too low", draw(rng, some(), 0.25, bias=-30)
    yield "always too high", draw(rng, some(), 0.25, bias=30)
    yield "the median", draw(rng, some(), 0.5)
    yield "low predictions are free", draw(rng, some(), 0.0)
    yield "high predictions are free", draw(rng, some(), 1.0)
    yield "a very high quantile", draw(rng, some(), 0.999, bias=5)
    yield "a very low quantile", draw(rng, some(), 0.001, bias=-5)
    yield "some exactly right", draw(rng, some(), 0.7, noise=0.7, digits=0)
    yield "small errors", draw(rng, some(), 0.6, noise=0.01, digits=3)
    values, _, _ = draw(rng, some(), 0.9)
    yield "a constant prediction", (values, [12.0] * len(values), 0.9)
    extremes = rng.choices((-10_000.0, 10_000.0), k=some())
    yield "extreme values", (extremes, [-value for value in extremes], 0.35)
    for number in range(1, 16):
        yield f"random {number}", draw(rng, rng.randint(3, 150), rng.randint(1, 99) / 100)
    yield "largest, a high quantile", draw(rng, LARGEST, 0.95, bias=5, digits=1)
    yield "largest, a low quantile", draw(rng, LARGEST, 0.1, bias=-2, digits=0)
    yield "tiny errors", draw(rng, some(), 0.4, noise=0.0005, digits=4)
    yield "large values, small errors", draw(rng, some(), 0.8, noise=0.02, centre=9000)
    yield "large values, tiny errors", draw(rng, 3, 0.3, noise=0.001, digits=4, centre=-9000)
    yield "errors that cancel", (values, values[::-1], 0.2)
    yield "true values of zero", ([0.0] * len(values), values, 0.7)
    yield "predictions of zero", (values, [0.0] * len(values), 0.7)
    for number, alpha in enumerate((0.0, 0.1, 0.5, 0.9, 1.0) * 2, start=1):
        truths, guesses = (rng.choices((-1.0, 0.0, 2.0), k=1 + number // 4) for _ in range(2))
        yield f"tiny {number}", (truths, guesses, alpha)


def probes(rng: Random) -> Iterator[Arguments]:
    alphas = (0.0, 0.1, 0.25, 0.5, 0.9, 1.0)
    for truth, guess, alpha in product((-1.0, 0.0, 2.0), (-1.0, 0.0, 2.0), alphas):
        yield [truth], [guess], alpha
    for size, alpha in list(product((2, 3, 4), (*alphas, 0.001, 0.999))) * 2:
        yield draw(rng, size, alpha, digits=0)
        yield draw(rng, size, alpha, noise=0.5, digits=1)
    for truth, miss in product((1.0, 9000.0), (0.05, -0.05, 0.0004)):
        yield [truth], [round(truth + miss, 4)], 0.25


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
