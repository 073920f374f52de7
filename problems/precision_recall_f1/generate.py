from collections.abc import Iterator
from random import Random

from sklearn.metrics import precision_recall_fscore_support

Arguments = tuple[list[int], list[int]]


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

    yield "no positives in either list", draw(rng, tn=some())
    yield "no positive predictions", draw(rng, fn=some(), tn=some())
    yield "no positive samples", draw(rng, fp=some(), tn=some())
    yield "no true positives", draw(rng, fp=some(), fn=some(), tn=some())
    yield "high precision, low recall", draw(rng, some(), 1, 30 * some(), some())
    yield "low precision, high recall", draw(rng, some(), 30 * some(), 1, some())
    yield "rare positives", draw(rng, some(), some(), some(), 100 * some())
    right = rng.randrange(1, 160, 2)
    yield "rounding tie", draw(rng, right, 160 - right, 160 - right, some())
    right = some()
    yield "sensitive to early rounding", draw(rng, right, 5 * right, 0, some())


def draw(rng: Random, tp: int = 0, fp: int = 0, fn: int = 0, tn: int = 0) -> Arguments:
    """Samples with exactly these counts, in a random order."""
    pairs = [(1, 1)] * tp + [(0, 1)] * fp + [(1, 0)] * fn + [(0, 0)] * tn
    rng.shuffle(pairs)
    return [truth for truth, _ in pairs], [guess for _, guess in pairs]
