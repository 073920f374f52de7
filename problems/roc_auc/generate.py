from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from sklearn.metrics import roc_auc_score

Arguments = tuple[list[int], list[float]]
LARGEST = 30_000
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = [
    [0.3, 0.3000000000001, 0.3000000000002],
    [0.0, 1e-300, 1e-20],
    [900.0, 999.999999999, 1000.0],
    [-1000.0, -999.999999999, -900.0],
    [-1.0, -0.0, 0.0],
]


def oracle(y_true: list[int], y_score: list[float]) -> float:
    return roc_auc_score(y_true, y_score)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "no ties",
        ([1, 0, 1, 0, 0], [0.9, 0.7, 0.5, 0.3, 0.2]),
        "The positive at 0.9 beats all three negatives, and the one at 0.5 beats two: 5 / 6.",
    )
    yield (
        "a tie",
        ([0, 1, 0, 1], [0.2, 0.6, 0.6, 0.8]),
        "Three of the four pairs are wins, and one is a tie: 3.5 / 4.",
    )
    yield "backwards", ([1, 1, 0], [-3.0, 0.5, 2.0]), "The negative outranks both positives."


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
    yield "largest, many scores", noisy(rng, LARGEST // 2, LARGEST // 2)


def probes(rng: Random) -> Iterator[Arguments]:
    for palette in DELICATE:
        for labels, scores in product(([0, 1], [1, 0]), pairwise(palette)):
            yield labels, list(scores)


def repair(y_true: list[int], y_score: list[float]) -> Arguments:
    return y_true if len(set(y_true)) == 2 else [1 - y_true[0], *y_true[1:]], y_score


def noisy(
    rng: Random, positives: int, negatives: int, shift: float = 1, digits: int = 3
) -> Arguments:
    """Normal scores, higher by `shift` for positives. Fewer digits give more ties."""
    labels = rng.sample([1] * positives + [0] * negatives, positives + negatives)
    return labels, [round(rng.gauss(shift * label, 1), digits) for label in labels]
