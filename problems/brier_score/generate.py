from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import brier_score_loss

Arguments = tuple[list[int], list[float]]
TENTHS = [step / 10 for step in range(11)]


def oracle(y_true: list[int], y_prob: list[float]) -> float:
    return brier_score_loss(y_true, y_prob, pos_label=1)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three forecasts",
        ([1, 0, 1], [0.9, 0.3, 0.4]),
        "The squared gaps are 0.01, 0.09 and 0.36, so the score is 0.46 / 3.",
    )
    yield "no opinion", ([0, 0, 0, 1], [0.5] * 4), "Every gap is 0.5, whatever happens."
    yield "certain and wrong", ([1, 0], [0.0, 1.0]), "Both gaps are 1: the worst possible score."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "always happens", draw(rng, some(), TENTHS, [1])
    yield "never happens", draw(rng, some(), TENTHS, [0])
    yield "only certain forecasts", draw(rng, some(), [0.0, 1.0])
    yield "a rare event", draw(rng, 30 * some(), [0.01, 0.02, 0.05], [0] * 40 + [1])
    yield "rounding tie", ([0, 0], [rng.randrange(11, 99, 2) / 100, 0.0])
    yield "many small gaps", draw(rng, 50 * some(), [0.007, 0.007, 0.012], [0])


def draw(
    rng: Random, size: int, probabilities: Sequence[float], labels: Sequence[int] = (0, 1)
) -> Arguments:
    return rng.choices(labels, k=size), rng.choices(probabilities, k=size)
