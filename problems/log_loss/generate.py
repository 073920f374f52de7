from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import log_loss

Arguments = tuple[list[int], list[float]]
HUNDREDTHS = [step / 100 for step in range(1, 100)]
NEAR_ZERO = [1e-16, 2**-52, 5e-16, 1e-15, 1e-13]  # on both sides of the clip
NEAR_ONE = [1 - 2**-53, 1 - 2**-52, 1 - 1e-15, 1 - 1e-13]


def oracle(y_true: list[int], y_prob: list[float]) -> float:
    return log_loss(y_true, y_prob, labels=[0, 1])


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three forecasts",
        ([1, 0, 1], [0.9, 0.2, 0.6]),
        "The true classes were given 0.9, 0.8 and 0.6, which cost 0.1054, 0.2231 and 0.5108.",
    )
    yield "no opinion", ([0, 1, 1, 1], [0.5] * 4), "A probability of 0.5 always costs ln(2)."
    yield (
        "certain and wrong",
        ([0, 0], [1.0, 0.0]),
        "The first prediction is certain and wrong: it costs `-log(2**-52)`, or 36.0437. "
        "The second costs almost nothing.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "certain, right or wrong", draw(rng, some(), [0.0, 1.0])
    yield "only one class", draw(rng, some(), HUNDREDTHS, [rng.randint(0, 1)])
    yield "tiny probabilities", draw(rng, some(), [1e-5, 1e-7, 1e-9, 1e-30])
    yield "a product that would underflow", draw(rng, 50 * some(), HUNDREDTHS)
    yield "probabilities around the lower clip", draw(rng, some(), NEAR_ZERO)
    yield "probabilities around the upper clip", draw(rng, some(), NEAR_ONE)
    yield "many small losses", draw(rng, 50 * some(), [2e-5, 4e-5, 4e-5, 1.4e-4], [0])


def probes(rng: Random) -> Iterator[Arguments]:
    for label, probability in product((0, 1), [0.0, 1.0, *NEAR_ZERO, *NEAR_ONE]):
        yield [label], [probability]


def draw(
    rng: Random, size: int, probabilities: Sequence[float], labels: Sequence[int] = (0, 1)
) -> Arguments:
    return rng.choices(labels, k=size), rng.choices(probabilities, k=size)
