from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.metrics import r2_score

Arguments = tuple[list[float], list[float]]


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
        return rng.randint(20, 60)

    yield "far worse than the mean", draw(rng, some(), noise=80)
    values, _ = draw(rng, some())
    yield "always too high", (values, [value + 7 for value in values])
    yield "twice too large", (values, [2 * value for value in values])
    # A constant target's length is a power of two, so its mean is exact however it is computed.
    level = float(rng.randint(5, 90))
    constant = [level] * rng.choice((16, 32, 64))
    for miss in (0.0, 1e-9, 0.01):
        yield "constant target", (constant, [level + miss, *constant[1:]])
    yield "constant target", (constant, [level - 1, level + 1, *constant[2:]])
    far = [float(rng.randint(9000, 9900))] * some()
    yield "a narrow range far from zero", ([*far, far[0] + 1], [*far, far[0] + 1.05])


def probes(rng: Random) -> Iterator[Arguments]:
    for level, miss in product((0.0, 2.0, -300.0), (0.0, 1e-9, 1e-5)):
        yield [level, level], [level + miss, level]


def repair(y_true: list[float], y_pred: list[float]) -> Arguments:
    is_narrow = max(y_true) - min(y_true) < 1
    return [float(round(value)) for value in y_true] if is_narrow else y_true, y_pred


def draw(rng: Random, size: int, centre: float = 0, noise: float = 4, digits: int = 2) -> Arguments:
    while True:
        y_true = [round(rng.gauss(centre, 10), digits) + 0.0 for _ in range(size)]  # never -0.0
        if max(y_true) - min(y_true) >= 2:  # a tiny denominator would magnify float noise
            return y_true, [round(rng.gauss(value, noise), digits) + 0.0 for value in y_true]
