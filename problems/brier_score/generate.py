from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import brier_score_loss

Arguments = tuple[list[int], list[float]]
LARGEST = 20_000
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
        return rng.randint(12, 60)

    yield "one event, which happens", ([1], [rng.randint(611, 619) / 1000])
    yield "one event, which does not", ([0], [rng.randint(311, 319) / 1000])
    yield "always happens", draw(rng, some(), TENTHS, [1])
    yield "never happens", draw(rng, some(), TENTHS, [0])
    labels, _ = draw(rng, some(), TENTHS)
    yield "perfect", (labels, [float(label) for label in labels])
    yield "worst possible", (labels, [1.0 - label for label in labels])
    yield "right but timid", (labels, [0.55 if label else 0.45 for label in labels])
    yield "always the base rate", (labels, [round(sum(labels) / len(labels), 3)] * len(labels))
    yield "only certain forecasts", draw(rng, some(), [0.0, 1.0])
    yield "nearly certain forecasts", draw(rng, some(), [1e-9, 0.001, 0.999])
    yield "a rare event", draw(rng, 1500, [0.01, 0.02, 0.05], [0] * 40 + [1])
    yield "rounding tie", ([0, 0], [rng.randrange(11, 99, 2) / 100, 0.0])
    yield "many small gaps", draw(rng, 3000, [0.007, 0.007, 0.012], [0])
    for number in range(1, 7):
        yield f"tiny {number}", draw(rng, number + 1, [0.0, 0.125, 0.5, 0.875, 1.0])
    for number in range(1, 18):
        yield f"random {number}", calibrated(rng, rng.randint(5, 200), 4)
    yield "largest, calibrated", calibrated(rng, LARGEST, 2)
    yield "largest, unrelated to the outcomes", draw(rng, LARGEST, TENTHS)
    yield "largest, two certain mistakes", ([0, 0] + [1] * (LARGEST - 2), [1.0] * LARGEST)


def probes(rng: Random) -> Iterator[Arguments]:
    for label, probability in product((0, 1), [*TENTHS, 1e-9, 0.125, 0.999]):
        yield [label], [probability]
    for size in (2, 3, 3, 5) * 15:
        yield draw(rng, size, TENTHS)
        yield calibrated(rng, size, 2)
    yield [0, 0, 0], [0.007, 0.007, 0.012]  # rounding each term loses these


def draw(
    rng: Random, size: int, probabilities: Sequence[float], labels: Sequence[int] = (0, 1)
) -> Arguments:
    return rng.choices(labels, k=size), rng.choices(probabilities, k=size)


def calibrated(rng: Random, size: int, digits: int) -> Arguments:
    """Each event happens as often as its probability says."""
    y_prob = [round(rng.random(), digits) for _ in range(size)]
    return [int(rng.random() < probability) for probability in y_prob], y_prob
