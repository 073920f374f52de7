from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import roc_auc_score

Arguments = tuple[list[int], list[float]]
LARGEST = 30_000
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = {
    "scores very close together": [0.3, 0.3000000000001, 0.3000000000002],
    "scores close to zero": [0.0, 1e-300, 1e-20],
    "high scores": [900.0, 999.999999999, 1000.0],
    "low scores": [-1000.0, -999.999999999, -900.0],
    "the highest score is zero": [-1.0, -0.0, 0.0],
}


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

    yield "one pair, in order", noisy(rng, 1, 1, shift=20)
    yield "one pair, tied", draw(rng, 2, [rng.randint(11, 19) / 100])
    yield "perfect", noisy(rng, some(), some(), shift=20)
    yield "exactly backwards", noisy(rng, some(), some(), shift=-20)
    yield "worse than chance", noisy(rng, some(), some(), shift=-1)
    yield "one positive", noisy(rng, 1, some())
    yield "one negative", noisy(rng, some(), 1)
    yield "rare positives", noisy(rng, 9, 800)
    yield "all scores equal", draw(rng, some(), [0.7])
    yield "scores are classes", draw(rng, some(), [0.0, 1.0])
    yield "negative scores", draw(rng, some(), [-9.5, -4.0, -2.5, -1.0])
    yield "extreme scores", draw(rng, some(), [-1000.0, -50.0, 0.0, 50.0, 1000.0])
    yield "scores close together", draw(rng, some(), [0.5, 0.500001, 0.500002, 0.500003])
    labels, scores = noisy(rng, some(), some(), digits=0)
    yield "ties, positives listed first", (sorted(labels, reverse=True), scores)
    yield "ties, negatives listed first", (sorted(labels), scores)
    for name, palette in DELICATE.items():
        yield name, graded(rng, palette, some())
    labels, scores = noisy(rng, some(), some())
    yield "the first and last scores are equal", ([1, *labels, 1], [0.25, *scores, 0.25])
    for number in range(1, 9):
        yield f"tiny {number}", draw(rng, 2 + number // 2, [0.25, 0.45, 0.75])
    for number in range(1, 15):
        yield f"random {number}", noisy(rng, some(), some(), rng.uniform(0, 2), rng.randint(1, 3))
    yield "largest, many scores", noisy(rng, LARGEST // 2, LARGEST // 2)
    yield "largest, many ties", noisy(rng, LARGEST // 2, LARGEST // 2, digits=0)
    bulk = LARGEST - 2
    yield "largest, two positives", ([1, 1] + [0] * bulk, [0.9, 0.1] + [0.5] * bulk)
    yield "largest, two negatives", ([0, 0] + [1] * bulk, [0.9, 0.1] + [0.5] * bulk)


def probes(rng: Random) -> Iterator[Arguments]:
    for labels, scores in product(([0, 1], [1, 0]), product((0.2, 0.5, 0.8), repeat=2)):
        yield labels, list(scores)
    for size in (3, 4, 5, 6) * 10:
        yield draw(rng, size, [step / 10 for step in range(11)])
        yield draw(rng, size, [0.0, 0.5, 1.0])
        yield draw(rng, size, [-1000.0, -2.0, -1.0, 3.0, 50.0])
    for size in (2, 3, 3, 4, 4):
        yield draw(rng, size, [0.5, 0.500001, 0.500002])
    for palette in DELICATE.values():
        for labels, scores in product(([0, 1], [1, 0]), combinations(palette, 2)):
            yield labels, list(scores)


def draw(rng: Random, size: int, scores: Sequence[float]) -> Arguments:
    """Scores that say nothing of the labels. Both classes occur."""
    return rng.sample([0, 1, *rng.choices((0, 1), k=size - 2)], size), rng.choices(scores, k=size)


def graded(rng: Random, scores: Sequence[float], size: int) -> Arguments:
    """Each score has a far larger share of positives than the last, so merging two shows."""
    pairs = [
        (int(index < size * (place + 1) / (len(scores) + 1)), score)
        for place, score in enumerate(scores)
        for index in range(size)
    ]
    rng.shuffle(pairs)
    return [label for label, _ in pairs], [score for _, score in pairs]


def noisy(
    rng: Random, positives: int, negatives: int, shift: float = 1, digits: int = 3
) -> Arguments:
    """Normal scores, higher by `shift` for positives. Fewer digits give more ties."""
    labels = rng.sample([1] * positives + [0] * negatives, positives + negatives)
    return labels, [round(rng.gauss(shift * label, 1), digits) for label in labels]
