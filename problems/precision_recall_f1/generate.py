from collections.abc import Iterator
from itertools import product
from random import Random

from sklearn.metrics import precision_recall_fscore_support

Arguments = tuple[list[int], list[int]]
LARGEST = 50_000


def oracle(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    return precision_recall_fscore_support(y_true, y_pred, average="binary", zero_division=0)[:3]


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "both kinds of error",
        ([1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 0]),
        "TP = 2, FP = 1 and FN = 2. Precision is 2 / 3, recall is 2 / 4, and F1 is 4 / 7.",
    )
    yield (
        "everything flagged",
        ([0, 1, 0, 0], [1, 1, 1, 1]),
        "The only positive is found, but three of the four alarms are false.",
    )
    yield (
        "nothing flagged",
        ([1, 0, 1], [0, 0, 0]),
        "Precision would be 0 / 0, so it is 0.0. Recall is 0 / 2, and then P + R is zero too.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(8, 60)

    yield "all right", draw(rng, tp=some(), tn=some())
    yield "none right", draw(rng, fp=some(), fn=some())
    yield "only true positives", draw(rng, tp=some())
    yield "only false positives", draw(rng, fp=some())
    yield "only false negatives", draw(rng, fn=some())
    yield "no positives in either list", draw(rng, tn=some())
    yield "no positive predictions", draw(rng, fn=some(), tn=some())
    yield "no positive samples", draw(rng, fp=some(), tn=some())
    yield "no true positives", draw(rng, fp=some(), fn=some(), tn=some())
    yield "no false positives", draw(rng, tp=some(), fn=some(), tn=some())
    yield "no false negatives", draw(rng, tp=some(), fp=some(), tn=some())
    yield "no true negatives", draw(rng, tp=some(), fp=some(), fn=some())
    yield "every prediction positive", draw(rng, tp=some(), fp=some())
    yield "every sample positive", draw(rng, tp=some(), fn=some())
    yield "one true positive", draw(rng, 1, some(), some(), some())
    yield "one positive, found", draw(rng, tp=1, tn=some())
    yield "rare positives", draw(rng, some(), some(), some(), 3000)
    yield "high precision, low recall", draw(rng, some(), 1, 900, some())
    yield "low precision, high recall", draw(rng, some(), 900, 1, some())
    yield "rounding tie", draw(rng, 19, 141, 141, some())
    yield "sensitive to early rounding", draw(rng, 9, 45, 0, some())
    for number in range(1, 7):
        yield f"tiny {number}", draw(rng, *(rng.randint(1, 3) for _ in range(3)), 2)
    for number in range(1, 13):
        yield f"random {number}", draw(rng, *(rng.randint(2, 120) for _ in range(4)))
    for name, most in (("balanced", 15_000), ("rare positives", 300)):
        counts = [rng.randint(most // 2, most) for _ in range(3)]
        yield f"largest, {name}", draw(rng, *counts, LARGEST - sum(counts))
    yield "largest, mostly positives", draw(rng, 40_000, 3_000, 6_000, 1_000)
    yield "largest, one positive", draw(rng, tp=1, fp=2, tn=LARGEST - 3)
    yield "largest, very low precision", draw(rng, tp=6, fp=LARGEST - 7, fn=1)
    yield "largest, very low recall", draw(rng, tp=6, fp=1, fn=LARGEST - 7)


def probes(rng: Random) -> Iterator[Arguments]:
    for counts in product(range(4), range(5), range(5), range(2)):
        if any(counts):
            yield draw(rng, *counts)
    for counts in ((1, 5, 0), (1, 0, 5), (1, 6, 1), (2, 9, 5), (1, 31, 0), (7, 2, 12)):
        yield draw(rng, *counts)
    for counts in ((260, 1, 2), (1, 260, 2), (1, 2, 260)):  # counts that do not fit in a byte
        yield draw(rng, *counts)


def draw(rng: Random, tp: int = 0, fp: int = 0, fn: int = 0, tn: int = 0) -> Arguments:
    """Samples with exactly these counts, in a random order."""
    pairs = [(1, 1)] * tp + [(0, 1)] * fp + [(1, 0)] * fn + [(0, 0)] * tn
    rng.shuffle(pairs)
    return [truth for truth, _ in pairs], [guess for _, guess in pairs]
