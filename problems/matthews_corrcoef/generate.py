import warnings
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import matthews_corrcoef

Arguments = tuple[list[int], list[int]]
BILLION = 10**9
LARGEST = 100_000
# Distinct labels that a shortcut merges: abs, hash, a narrow integer, or a pair made into one key.
LOOKALIKES = {
    "small labels of both signs": [-2, -1, 1, 2],
    "labels with the same digits": [1, 11, 111],
    "labels with the same low bits": [3, 3 + 2**8, 3 + 2**16],
    "round labels": [0, 1, 10, 100, 1000],
}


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
    far_apart = rng.sample(range(-BILLION, BILLION), 6)
    yield "one sample, right", (far_apart[:1], far_apart[:1])
    yield "one sample, wrong", (far_apart[:1], far_apart[1:2])
    yield "one class", noisy(rng, [rng.randint(0, 9)], 27, 1)
    yield "all right", noisy(rng, range(6), 90, 1)
    coins, calls = noisy(rng, range(2), 73, 0.5)
    yield "two classes", (coins, calls)
    yield "two classes, mostly wrong", (coins, [1 - label for label in calls])
    yield "two classes, none right", (coins, [1 - label for label in coins])
    yield "two classes of opposite signs", noisy(rng, [-1, 1], 67, 0.5)
    yield "no correlation", ([0] * 30 + [1] * 15, [0, 1, 2] * 15)
    y_true, y_pred = noisy(rng, [0, 0, 0, 1, 1, 2, 3], 150, 0.6)
    yield "several classes, none right", (y_true, [(label + 1) % 4 for label in y_true])
    yield "no class in common", (y_true, [label + 4 for label in y_pred])
    yield "one predicted class", (y_true, [0] * 150)
    yield "one true class", ([1] * 150, y_pred)
    yield "all predictions but one alike", ([*y_true, 2], [0] * 150 + [2])
    strays = [label if rng.random() < 0.7 else rng.choice([-5, 9]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "imbalance", noisy(rng, [0] * 25 + [1], 600, 0.4)
    yield "gaps between labels", noisy(rng, range(2, 60, 11), 95, 0.5)
    yield "large labels", noisy(rng, far_apart, 95, 0.5)
    yield "extreme labels", noisy(rng, [-BILLION, BILLION - 1, BILLION], 55, 0.5)
    for name, palette in LOOKALIKES.items():
        yield name, noisy(rng, palette, 211, 0.3)
    for number in range(1, 7):
        yield f"tiny {number}", noisy(rng, rng.sample(range(3, 9), 3), number + 1, 0.3)
    for number in range(1, 13):
        classes = rng.choices(range(rng.randint(3, 10)), k=15)  # repeats make them uneven
        yield f"random {number}", noisy(rng, classes, rng.randint(20, 300), rng.random())
    yield "largest, two classes", noisy(rng, range(2), LARGEST, 0.6)
    y_true, y_pred = noisy(rng, range(10), LARGEST, 0.85)
    pairs = sorted(zip(y_true, y_pred))  # long runs take little room on disk
    yield "largest, many classes", ([truth for truth, _ in pairs], [guess for _, guess in pairs])
    rare, missed = rng.randint(4_000, 6_000), rng.randint(500, 1_500)
    y_true = [0] * (LARGEST - rare) + [1] * rare
    yield "largest, imbalance", (y_true, [0] * missed + y_true[:-missed])


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in ((3, 1), (2, 2), (2, 3)):
        for labels in product(range(classes), repeat=2 * size):
            yield list(labels[:size]), list(labels[size:])
    palettes = [[0, 1, 2], [0, 0, 0, 1], [1, 2, 3, 4], [-1, 1], [2, 5, 10], [300, 301, 500]]
    for palette in [*palettes, [-BILLION, BILLION - 1, BILLION]]:
        for size in (1, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9, 12):
            yield noisy(rng, palette, size, 0.3)
    for palette in LOOKALIKES.values():
        for low, high in combinations(palette, 2):
            yield [low, high, low], [high, low, low]
    for base in (10, 100, 1000):
        yield [0, 1, 1], [base, 0, 1]
    yield [0] * 260 + [1, 1], [0] * 259 + [1, 1, 1]  # a count that does not fit in a byte
    # The product under the root is just over 2**64 here, so a 64-bit integer wraps to a positive
    # number, and solutions that overflow agree however they would treat a negative one.
    y_true = [label for label in range(5) for _ in range(15_000)]
    for shift in (2_000, 5_000, 8_000):
        yield y_true, y_true[shift:] + y_true[:shift]


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
