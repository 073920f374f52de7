from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import f1_score

Arguments = tuple[list[int], list[int]]
BILLION = 10**9


def oracle(y_true: list[int], y_pred: list[int]) -> float:
    return f1_score(y_true, y_pred, average="weighted", zero_division=0)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two classes",
        ([0, 0, 0, 0, 1], [0, 0, 0, 1, 1]),
        "Class 0 has F1 6 / 7 and support 4. Class 1 has F1 2 / 3 and support 1. The weighted sum"
        " is divided by 5.",
    )
    yield (
        "a class is never predicted",
        ([4, 4, 4, 9], [4, 4, 4, 4]),
        "Class 4 has F1 6 / 7 and three quarters of the weight. Class 9 has F1 0 and the last "
        "quarter.",
    )
    yield (
        "a class that is only predicted",
        ([1, 1, 2, 2], [1, 1, 2, -1]),
        "Classes 1 and 2 score 1 and 2 / 3, with half the weight each. Class -1 has no weight.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    y_true, y_pred = noisy(rng, [0, 0, 0, 0, 1, 1, 2, 3], rng.randint(60, 200), 0.6)
    yield "always the majority", (y_true, [0] * len(y_true))
    strays = [label if rng.random() < 0.8 else rng.choice([-2, 6]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "a class that is never right", ([*y_true, 5, 0], [*y_pred, 1, 5])
    yield "a rare class is predicted too often", (y_true, y_pred[:30] + [3] * len(y_pred[30:]))
    for labels in (
        [-2, -1, 1, 11, 111, 257, 65_537],
        [0, 1, 10, 100, 1000],
        [BILLION - 1, BILLION],
    ):
        yield "labels that look alike", noisy(rng, labels, rng.randint(150, 300), 0.3)
    bulk = [0] * rng.randint(15_000, 19_000)
    yield "a very rare class", ([*bulk, 1, 1, 1], [*bulk, 1, 0, 0])


def probes(rng: Random) -> Iterator[Arguments]:
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]


def repair(y_true: list[int], y_pred: list[int]) -> Arguments:
    """Classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(y_true + y_pred))
    merged = {label: classes[index % 20] for index, label in enumerate(classes)}
    return [merged[label] for label in y_true], [merged[label] for label in y_pred]


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
