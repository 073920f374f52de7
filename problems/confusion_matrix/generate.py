import warnings
from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import confusion_matrix

Arguments = tuple[list[int], list[int]]
BILLION = 10**9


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
    y_true, y_pred = noisy(rng, [0, 0, 0, 0, 1, 1, 2, 3], rng.randint(60, 200), 0.6)
    strays = [label if rng.random() < 0.8 else rng.choice([-2, 6]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "one class", noisy(rng, [rng.randint(2, 90)], rng.randint(10, 90), 1)
    yield "no class in common", (y_true, [label + 4 for label in y_pred])
    yield "classes appear in descending order", (sorted(y_true, reverse=True), y_pred)
    yield "labels of different lengths", noisy(rng, [2, 9, 10, 31, 100], rng.randint(50, 99), 0.6)
    for labels in (
        [-2, -1, 1, 11, 111, 257, 65_537],
        [0, 1, 10, 100, 1000],
        [BILLION - 1, BILLION],
    ):
        yield "labels that look alike", noisy(rng, labels, rng.randint(150, 300), 0.3)


def probes(rng: Random) -> Iterator[Arguments]:
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]
    yield [2, 10], [2, 2]


def repair(y_true: list[int], y_pred: list[int]) -> Arguments:
    """Classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(y_true + y_pred))
    merged = {label: classes[index % 20] for index, label in enumerate(classes)}
    return [merged[label] for label in y_true], [merged[label] for label in y_pred]


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
