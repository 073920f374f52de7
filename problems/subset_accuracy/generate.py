from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import accuracy_score
from sklearn.preprocessing import MultiLabelBinarizer

Rows = list[list[int]]
Arguments = tuple[Rows, Rows]
# Distinct sets that a shortcut merges: joined digits, a sum, or a bit mask that is too narrow.
LOOKALIKES = [
    ([1, 2], [12]),
    ([1, 23], [12, 3]),
    ([1], [11]),
    ([0, 3], [1, 2]),
    ([1], [33]),
    ([0], [64]),
    ([98], [99]),
    ([0, 99], [99]),
]


def oracle(y_true: Rows, y_pred: Rows) -> float:
    # Unused columns change nothing, and keep a lone label from being read as a binary problem.
    encode = MultiLabelBinarizer(classes=range(100)).fit_transform
    return accuracy_score(encode(y_true), encode(y_pred))


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "order does not matter",
        ([[0, 2], [1], [3, 4]], [[2, 0], [1], [3, 5]]),
        "The first two samples match. The third has one label right, which earns nothing: 2 / 3.",
    )
    yield (
        "missing and extra labels",
        ([[1, 2], [3]], [[1], [3, 4]]),
        "The first prediction lacks a label and the second has one too many.",
    )
    yield (
        "empty lists",
        ([[], [6], [], [7]], [[], [], [6], [7]]),
        "The first and the last samples match: 2 / 4.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    y_true, y_pred = noisy(rng, range(8), rng.randint(30, 90), 2, 4, 0.5)
    empty: Rows = [[] for _ in y_true]
    yield "all right, in another order", (y_true, [row[::-1] for row in y_true])
    yield "no labels at all", (empty, empty)
    yield "many empty sets", noisy(rng, range(4), rng.randint(50, 150), 0, 1, 0.4)
    yield "a label missing from each prediction", (y_true, [row[1:] for row in y_true])
    yield "an extra label in each prediction", ([row[1:] for row in y_true], y_true)
    yield "right sets for the wrong samples", (y_true, y_true[1:] + y_true[:1])
    yield "labels far apart", noisy(rng, range(3, 100, 16), rng.randint(50, 150), 1, 5, 0.4)
    for truth, guess in LOOKALIKES:
        yield "sets that look alike", ([*y_true, truth, guess], [*y_pred, guess, truth])


def probes(rng: Random) -> Iterator[Arguments]:
    for truth, guess in LOOKALIKES:
        yield [truth], [guess]
    for label in range(4):  # these collide in a small set, which then keeps their order
        yield [[label, label + 8]], [[label + 8, label]]


def repair(y_true: Rows, y_pred: Rows) -> Arguments:
    return [[*dict.fromkeys(row)] for row in y_true], [[*dict.fromkeys(row)] for row in y_pred]


def noisy(
    rng: Random, labels: Sequence[int], size: int, fewest: int, most: int, noise: float
) -> Arguments:
    """Each prediction is the true set in a new order. A share `noise` is altered a little."""
    y_true = [rng.sample(labels, rng.randint(fewest, most)) for _ in range(size)]
    y_pred = []
    for truth in y_true:
        guess = set(truth)
        if rng.random() < noise:
            guess ^= {rng.choice(labels)}
            if truth and rng.random() < 0.5:
                guess.discard(rng.choice(truth))
        y_pred.append(rng.sample(sorted(guess), min(len(guess), 10)))
    return y_true, y_pred
