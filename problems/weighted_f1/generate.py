from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import f1_score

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
    far_apart = rng.sample(range(-BILLION, BILLION), 20)
    yield "one sample, right", (far_apart[:1], far_apart[:1])
    yield "one sample, wrong", (far_apart[:1], far_apart[1:2])
    yield "one class", noisy(rng, [rng.randint(0, 9)], 21, 1)
    yield "two classes", noisy(rng, [0, 0, 0, 1], 83, 0.5)
    yield "all right", noisy(rng, range(9), 110, 1)
    y_true, y_pred = noisy(rng, [0, 0, 0, 0, 1, 1, 2, 3], 140, 0.6)
    yield "none right", (y_true, [(label + 1) % 4 for label in y_true])
    yield "no class in common", (y_true, [label + 4 for label in y_pred])
    yield "always the majority", (y_true, [0] * 140)
    yield "always a minority", (y_true, [3] * 140)
    yield "one true class", ([0] * 140, y_pred)
    strays = [label if rng.random() < 0.8 else rng.choice([-2, 6]) for label in y_pred]
    yield "classes that are only predicted", (y_true, strays)
    yield "classes that are never predicted", (strays, y_true)
    yield "a class that is never right", ([*y_true, 5, 0], [*y_pred, 1, 5])
    yield "a class of one sample", ([*y_true, 5], [*y_pred, 5])
    yield "equal supports", (rng.sample([0, 1, 2, 3] * 35, 140), y_pred)
    yield "a rare class is predicted too often", (y_true, [*y_pred[:50], *[3] * 90])
    yield "classes start at one", noisy(rng, range(1, 6), 75, 0.5)
    yield "gaps between labels", noisy(rng, range(0, 50, 7), 95, 0.5)
    yield "labels of both signs", noisy(rng, range(-4, 3), 95, 0.5)
    yield "large labels", noisy(rng, far_apart[:6], 95, 0.5)
    yield "extreme labels", noisy(rng, [-BILLION, BILLION - 1, BILLION], 55, 0.5)
    yield "many small classes", noisy(rng, range(20), 30, 0.5)
    for name, palette in LOOKALIKES.items():
        yield name, noisy(rng, palette, 211, 0.3)
    for number in range(1, 7):
        yield f"tiny {number}", noisy(rng, rng.sample(range(3, 9), 3), number + 1, 0.3)
    for number in range(1, 15):
        classes = rng.choices(range(rng.randint(3, 12)), k=20)  # repeats make them uneven
        yield f"random {number}", noisy(rng, classes, rng.randint(20, 300), rng.random())
    yield "largest, many classes", noisy(rng, range(20), LARGEST, 0.7)
    yield "largest, imbalance", noisy(rng, [0] * 60 + [1, 1, 2], LARGEST, 0.4)
    usual, rare = rng.sample(range(10), 2)
    bulk = [usual] * (LARGEST - 3)
    yield "largest, a very rare class", ([*bulk, rare, rare, rare], [*bulk, rare, usual, usual])


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in ((3, 1), (2, 2), (2, 3)):
        for labels in product(range(classes), repeat=2 * size):
            yield list(labels[:size]), list(labels[size:])
    palettes = [[0, 1, 2], [0, 0, 0, 1, 2], [1, 2, 3, 4], [-1, 0, 1], [2, 5, 10], [300, 301, 500]]
    for palette in [*palettes, [-BILLION, BILLION - 1, BILLION]]:
        for size in (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 13):
            yield noisy(rng, palette, size, 0.4)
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
