import warnings
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import confusion_matrix

Arguments = tuple[list[int], list[int]]
BILLION = 10**9
LARGEST = 20_000
# Distinct labels that a shortcut merges: abs, hash, a narrow integer, or a pair made into one key.
LOOKALIKES = {
    "small labels of both signs": [-2, -1, 1, 2],
    "labels with the same digits": [1, 11, 111],
    "labels with the same low bits": [3, 3 + 2**8, 3 + 2**16],
    "round labels": [0, 1, 10, 100, 1000],
}


def oracle(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    with warnings.catch_warnings(action="ignore"):  # it warns of a single class
        return confusion_matrix(y_true, y_pred).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two classes",
        ([0, 0, 0, 1, 1], [0, 1, 1, 1, 1]),
        "Row 0 says that one true 0 was predicted as 0, and two were predicted as 1.",
    )
    yield (
        "labels are not positions",
        ([10, -1, 3, 10], [10, 3, 3, -1]),
        "Rows and columns stand for -1, 3 and 10, in that order.",
    )
    yield (
        "a class that is only predicted",
        ([1, 1, 4], [1, 2, 4]),
        "The classes are 1, 2 and 4. No sample is truly a 2, so the middle row is all zeros.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    far_apart = rng.sample(range(-BILLION, BILLION), 20)
    one, other = rng.sample(range(20, 90), 2)
    yield "one sample, right", ([one], [one])
    yield "one sample, wrong", ([one], [other])
    yield "one class", noisy(rng, [other], 23, 1)
    yield "two classes", noisy(rng, range(2), 61, 0.5)
    yield "all right", noisy(rng, range(6), 70, 1)
    y_true, y_pred = noisy(rng, range(4), 90, 0.5)
    yield "none right", (y_true, [(label + 1) % 4 for label in y_true])
    yield "no class in common", (y_true, [label + 4 for label in y_pred])
    yield "always the same prediction", (y_true, [2] * 90)
    yield "one true class", ([1] * 90, y_pred)
    strays = [label if rng.random() < 0.7 else rng.choice([-3, 7]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "classes appear in descending order", (sorted(y_true, reverse=True), y_pred)
    yield "classes start at one", noisy(rng, range(1, 6), 80, 0.6)
    yield "gaps between labels", noisy(rng, range(0, 40, 8), 80, 0.6)
    yield "labels of different lengths", noisy(rng, [2, 9, 10, 31, 100], 80, 0.6)
    yield "negative labels", noisy(rng, range(-7, 0), 80, 0.6)
    yield "labels of both signs", noisy(rng, range(-2, 3), 80, 0.6)
    yield "large labels", noisy(rng, far_apart[:5], 80, 0.6)
    yield "large labels, close together", noisy(rng, range(BILLION - 2, BILLION + 1), 50, 0.4)
    yield "extreme labels", noisy(rng, [-BILLION, 0, BILLION], 50, 0.4)
    yield "more classes than samples", (far_apart[:10], far_apart[10:])
    for name, palette in LOOKALIKES.items():
        yield name, noisy(rng, palette, 211, 0.3)
    for number in range(1, 7):
        yield f"tiny {number}", noisy(rng, rng.sample(range(3, 9), 3), number + 1, 0.3)
    for number in range(1, 11):
        classes = rng.sample(range(30), rng.randint(2, 12))
        yield f"random {number}", noisy(rng, classes, rng.randint(15, 300), rng.random())
    yield "largest, two classes", noisy(rng, range(2), LARGEST, 0.8)
    yield "largest, many classes", noisy(rng, range(20), LARGEST, 0.7)
    usual, rare = rng.sample(range(10), 2)
    bulk = [usual] * (LARGEST - 3)
    yield "largest, a very rare class", ([*bulk, rare, rare, usual], [*bulk, rare, usual, usual])


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in ((3, 1), (3, 2)):
        for labels in product(range(classes), repeat=2 * size):
            yield list(labels[:size]), list(labels[size:])
    for palette in ([0, 1], [0, 1, 2], [1, 2, 3], [-1, 0, 1], [-3, -2], [2, 9, 10], [1, 8, 16]):
        for size in (1, 2, 2, 3, 3, 4, 4, 5, 6, 8):
            yield noisy(rng, palette, size, 0.3)
    yield [BILLION], [BILLION]
    yield [BILLION, BILLION - 1], [BILLION, BILLION]
    yield [BILLION, -BILLION, 0], [0, -BILLION, 0]
    for palette in LOOKALIKES.values():
        for low, high in combinations(palette, 2):
            yield [low, high, low], [high, low, low]
    for base in (10, 100, 1000):
        yield [0, 1, 1], [base, 0, 1]
    yield [0] * 260 + [1, 1], [0] * 259 + [1, 1, 1]  # a count that does not fit in a byte


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
