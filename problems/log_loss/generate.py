from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import log_loss

Arguments = tuple[list[int], list[float]]
LARGEST = 20_000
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
        return rng.randint(12, 60)

    yield "one positive", ([1], [rng.randint(101, 109) / 1000])
    yield "one negative", ([0], [rng.randint(801, 809) / 1000])
    yield "only positives", draw(rng, some(), HUNDREDTHS, [1])
    yield "only negatives", draw(rng, some(), HUNDREDTHS, [0])
    labels, _ = draw(rng, some(), HUNDREDTHS)
    yield "certain and right", (labels, [float(label) for label in labels])
    yield "certain and wrong", (labels, [1.0 - label for label in labels])
    yield "some probabilities of zero", draw(rng, some(), [0.0, 0.3, 0.65])
    yield "some probabilities of one", draw(rng, some(), [1.0, 0.15, 0.7])
    yield "tiny probabilities", draw(rng, some(), [1e-5, 1e-7, 1e-9])
    yield "probabilities below the clip", draw(rng, some(), [1e-30, 1e-200, 0.4])
    yield "probabilities close to one", draw(rng, some(), [0.99999, 0.9999999])
    yield "the same probability throughout", draw(rng, some(), [rng.choice(HUNDREDTHS)])
    yield "rare positives", draw(rng, 900, HUNDREDTHS[:8], [0] * 30 + [1])
    yield "a product that would underflow", draw(rng, 2000, HUNDREDTHS)
    yield "probabilities around the lower clip", draw(rng, some(), NEAR_ZERO)
    yield "probabilities around the upper clip", draw(rng, some(), NEAR_ONE)
    yield "many small losses", draw(rng, 3000, [2e-5, 4e-5, 4e-5, 1.4e-4], [0])
    for number in range(1, 7):
        yield f"tiny {number}", draw(rng, number + 1, [0.0, 0.25, 0.5, 0.75, 1.0])
    for number in range(1, 16):
        yield f"random {number}", calibrated(rng, rng.randint(5, 200), 4)
    yield "largest, calibrated", calibrated(rng, LARGEST, 2)
    yield "largest, unrelated to the labels", draw(rng, LARGEST, HUNDREDTHS)
    yield "largest, one certain mistake", ([1] + [0] * (LARGEST - 1), [0.0] * LARGEST)


def probes(rng: Random) -> Iterator[Arguments]:
    palette = [0.0, 1e-30, 1e-9, 0.1, 0.25, 0.5, 0.8, 0.9999999, 1.0]
    for label, probability in product((0, 1), palette + NEAR_ZERO + NEAR_ONE):
        yield [label], [probability]
    for size in (2, 3, 4, 5) * 15:
        yield draw(rng, size, HUNDREDTHS[9::10])
        yield draw(rng, size, [0.0, 0.2, 0.5, 0.9, 1.0])
    yield [0, 0, 0], [4e-5, 4e-5, 1.4e-4]  # rounding each term loses these


def draw(
    rng: Random, size: int, probabilities: Sequence[float], labels: Sequence[int] = (0, 1)
) -> Arguments:
    return rng.choices(labels, k=size), rng.choices(probabilities, k=size)


def calibrated(rng: Random, size: int, digits: int) -> Arguments:
    """Each label is 1 as often as its probability says."""
    y_prob = [round(rng.random(), digits) for _ in range(size)]
    return [int(rng.random() < probability) for probability in y_prob], y_prob
