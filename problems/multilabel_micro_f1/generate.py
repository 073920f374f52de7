from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

Rows = list[list[int]]
Arguments = tuple[Rows, Rows]
LARGEST = 5_000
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
    return f1_score(encode(y_true), encode(y_pred), average="micro", zero_division=0)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "partly right",
        ([[0, 2], [1], [1, 2, 3]], [[2, 0], [1, 3], [2]]),
        "The samples give 2, 1 and 1 true positives. The second adds one FP and the third two FN:"
        " 8 / 11.",
    )
    yield (
        "empty lists",
        ([[4, 7], [], [5], []], [[7, 4], [5], [], []]),
        "TP = 2. Label 5 is an FP on the second sample and an FN on the third. The last adds "
        "nothing: 4 / 6.",
    )
    yield "no labels", ([[], []], [[], []]), "All three counts are zero."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    size = rng.randint(30, 60)
    empty: Rows = [[] for _ in range(size)]
    y_true, y_pred = noisy(rng, range(8), size, 2, 4, 0.5)
    yield "one sample, right", noisy(rng, range(100), 1, 4, 6, 0)
    yield "one sample, partly right", noisy(rng, range(100), 1, 4, 6, 1)
    yield "all right, in the same order", (y_true, y_true)
    yield "all right, in another order", (y_true, [row[::-1] for row in y_true])
    yield "no label in common", (y_true, [[label + 8 for label in row] for row in y_pred])
    yield "no labels at all", (empty, empty)
    yield "nothing predicted", (y_true, empty)
    yield "no true labels", (empty, y_pred)
    yield "many empty sets", noisy(rng, range(4), 91, 0, 1, 0.4)
    yield "one label in use", noisy(rng, [rng.randint(1, 99)], 41, 0, 1, 0.3)
    yield "only label zero", noisy(rng, [0], 43, 0, 1, 0.3)
    yield "one label for each sample", ([row[:1] for row in y_true], [row[:1] for row in y_pred])
    yield "a label missing from each prediction", (y_true, [row[1:] for row in y_true])
    yield "an extra label in each prediction", ([row[1:] for row in y_true], y_true)
    yield "every label predicted", (y_true, [list(range(8))] * size)
    yield "labels that are only predicted", (y_true, [[*row, 9][-3:] for row in y_pred])
    yield "right sets for the wrong samples", (y_true, y_true[1:] + y_true[:1])
    yield "labels far apart", noisy(rng, range(3, 100, 16), 77, 1, 5, 0.4)
    yield "the longest lists", noisy(rng, range(14), 59, 10, 10, 0.5)
    yield "one true positive", ([*y_true, [5]], [*empty, [5]])
    alike = [*LOOKALIKES, *(pair[::-1] for pair in LOOKALIKES), ([99], [99]), ([0, 8], [8, 0])]
    rng.shuffle(alike)
    yield "sets that look alike", ([truth for truth, _ in alike], [guess for _, guess in alike])
    ends = [[rng.randint(1, 9), 10, 64, 99], [0]] * 6
    yield "high labels next to low ones", ([*ends, [5]], [*ends[::-1], [5]])
    for number in range(1, 7):
        yield f"tiny {number}", noisy(rng, range(3, 6), number + 1, 0, 2, 0.5)
    for number in range(1, 13):
        labels, size = range(rng.randint(5, 30)), rng.randint(11, 200)
        yield f"random {number}", noisy(rng, labels, size, 0, 5, rng.uniform(0.2, 0.9))
    yield "largest, few labels", noisy(rng, range(5), LARGEST, 0, 4, 0.4)
    yield "largest, many labels", noisy(rng, range(100), LARGEST, 0, 10, 0.6)


def probes(rng: Random) -> Iterator[Arguments]:
    rows = [[], [0], [1], [0, 1], [1, 0], [0, 2], [2, 1, 0]]
    for truth, guess in product(rows, repeat=2):
        yield [truth], [guess]
    for size in (2, 3, 4):
        yield [[]] * size, [[]] * size
    for labels in ([0, 1], [0, 1, 2], [1, 2, 3, 4], [0, 8, 16], [7, 64, 99]):
        for size in (1, 2, 2, 3, 3, 3, 4, 6, 7):
            yield noisy(rng, labels, size, 0, len(labels), 0.4)
            yield noisy(rng, labels, size, 1, 2, 0.3)
    for truth, guess in LOOKALIKES:
        yield [truth], [guess]
        yield [guess], [truth]
    for label in (10, 64, 99):
        yield [[label], []], [[], [0]]
    yield [[0]] * 131, [[0]] * 130 + [[1]]  # a count that does not fit in a signed byte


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
