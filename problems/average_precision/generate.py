import warnings
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from sklearn.metrics import average_precision_score

Arguments = tuple[list[int], list[float]]
LARGEST = 20_000
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = [
    [0.3, 0.3000000000001, 0.3000000000002],
    [0.0, 1e-300, 1e-20],
    [900.0, 999.999999999, 1000.0],
    [-1000.0, -999.999999999, -900.0],
    [-1.0, -0.0, 0.0],
]


def oracle(y_true: list[int], y_score: list[float]) -> float:
    with warnings.catch_warnings(action="ignore"):  # it warns when there is no positive
        return average_precision_score(y_true, y_score)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "no ties",
        ([0, 1, 0, 1], [0.1, 0.9, 0.6, 0.4]),
        "Recall rises by 1/2 at 0.9, where precision is 1, and by 1/2 at 0.4, where it is 2/3.",
    )
    yield (
        "a tie",
        ([1, 0, 1, 0], [0.8, 0.8, 0.5, 0.2]),
        "The two samples at 0.8 enter together, with precision 1/2. At 0.5 it is 2/3. "
        "Each of those thresholds adds 1/2 to recall.",
    )
    yield "no positive", ([0, 0, 0], [0.3, -1.5, 2.0]), "There is nothing to find."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "worse than chance", noisy(rng, some(), some(), shift=-1)
    yield "rare positives", noisy(rng, 9, 20 * some())
    yield "all scores equal", noisy(rng, some(), some(), digits=-2)
    labels, scores = noisy(rng, some(), some(), digits=0)
    yield "ties, positives listed first", (sorted(labels, reverse=True), scores)
    yield "ties, negatives listed first", (sorted(labels), scores)
    for palette in DELICATE:
        labels, _ = noisy(rng, some(), some())
        # Positives tend to score higher, so merging two scores shows.
        yield "scores that barely differ", (labels, [palette[y + rng.randrange(2)] for y in labels])
    yield "no positive", noisy(rng, 0, some())
    yield "largest, many scores", noisy(rng, 6000, LARGEST - 6000, digits=4)


def probes(rng: Random) -> Iterator[Arguments]:
    for palette in DELICATE:
        for labels, scores in product(([0, 1], [1, 0]), pairwise(palette)):
            yield labels, list(scores)


def noisy(
    rng: Random, positives: int, negatives: int, shift: float = 1, digits: int = 3
) -> Arguments:
    """Normal scores, higher by `shift` for positives. Fewer digits give more ties."""
    labels = rng.sample([1] * positives + [0] * negatives, positives + negatives)
    return labels, [round(rng.gauss(shift * label, 1), digits) for label in labels]
