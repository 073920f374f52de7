import warnings
from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import matthews_corrcoef

Arguments = tuple[list[int], list[int]]
BILLION = 10**9
LARGEST = 100_000


def oracle(y_true: list[int], y_pred: list[int]) -> float:
    with warnings.catch_warnings(action="ignore"):  # it warns of a single class
        return matthews_corrcoef(y_true, y_pred)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three classes",
        ([0, 0, 1, 1, 2, 2], [0, 0, 1, 2, 2, 2]),
        "Here n = 6, c = 5, t = (2, 2, 2) and p = (2, 1, 3). The numerator is 30 - 12, and the "
        "factors under the root are 36 - 12 and 36 - 14.",
    )
    yield (
        "always wrong",
        ([1, 0, 1, 1], [0, 1, 0, 0]),
        "With two classes, the exact opposite of the truth scores -1.",
    )
    yield (
        "always the same prediction",
        ([5, 5, 5, 8], [5, 5, 5, 5]),
        "The predictions' factor is 16 - 16, so the denominator is zero.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    y_true, y_pred = noisy(rng, [0, 0, 0, 0, 1, 1, 2, 3], rng.randint(60, 200), 0.6)
    strays = [label if rng.random() < 0.8 else rng.choice([-2, 6]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "one class in a list", (y_true, [0] * len(y_true))
    yield "one class in a list", ([1] * len(y_pred), y_pred)
    yield "none right", (y_true, [(label + 1) % 4 for label in y_true])
    for labels in (
        [-2, -1, 1, 11, 111, 257, 65_537],
        [0, 1, 10, 100, 1000],
        [BILLION - 1, BILLION],
    ):
        yield "labels that look alike", noisy(rng, labels, rng.randint(150, 300), 0.3)
    pairs = sorted(zip(*noisy(rng, range(10), LARGEST, 0.85)))  # runs take little room on disk
    yield "largest, many classes", ([truth for truth, _ in pairs], [guess for _, guess in pairs])


def probes(rng: Random) -> Iterator[Arguments]:
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]
    # The product under the root is just over 2**64 here, so a 64-bit integer wraps to a positive
    # number, and solutions that overflow agree however they would treat a negative one.
    y_true = [label for label in range(5) for _ in range(15_000)]
    for shift in (2_000, 5_000, 8_000):
        yield y_true, y_true[shift:] + y_true[:shift]


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
