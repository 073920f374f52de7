from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import accuracy_score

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
    return accuracy_score(y_true, y_pred)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield "two classes", ([1, 0, 1, 1], [1, 0, 0, 1]), "Only the third prediction is wrong: 3 / 4."
    yield (
        "three classes",
        ([2, 5, 5, 9, 2, 2], [2, 5, 9, 9, 2, 5]),
        "Four of the six pairs match: 4 / 6.",
    )
    yield (
        "right labels in the wrong places",
        ([0, 1, 2], [1, 2, 0]),
        "Both lists hold the same labels, but no position matches.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    far_apart = rng.sample(range(-BILLION, BILLION), 6)
    yield "one sample, right", draw(rng, far_apart, 1, 1)
    yield "one sample, wrong", draw(rng, far_apart, 1, 0)
    yield "one class", draw(rng, [rng.randint(2, 9)], 19, 19)
    yield "all right", draw(rng, range(7), 120, 120)
    yield "none right", draw(rng, range(7), 45, 0)
    yield "none right, two classes", draw(rng, range(2), 30, 0)
    yield "one right", draw(rng, range(4), 1501, 1)
    yield "one wrong", draw(rng, range(4), 1501, 1500)
    yield "two classes", draw(rng, range(2), 89, rng.randint(40, 80))
    yield "two classes of opposite signs", draw(rng, [-1, 1], 71, rng.randint(30, 60))
    yield "classes start at one", draw(rng, range(1, 5), 53, rng.randint(20, 50))
    yield "negative labels", draw(rng, range(-12, 0), 67, rng.randint(20, 60))
    yield "large labels", draw(rng, far_apart, 101, rng.randint(30, 90))
    yield "large labels, close together", draw(rng, range(BILLION - 2, BILLION + 1), 97, 41)
    yield "extreme labels", draw(rng, [-BILLION, 0, BILLION], 43, rng.randint(10, 40))
    skewed = rng.choices(range(3), [30, 3, 1], k=701)
    yield "always the majority", (skewed, [0] * 701)
    yield "classes that are only predicted", ([1] * 701, skewed)
    yield "the true labels, shuffled", (skewed, rng.sample(skewed, 701))
    yield "just under a rounding tie", draw(rng, range(3), 101, 46)
    yield "just over a rounding tie", draw(rng, range(3), 101, 55)
    yield "rounding tie", draw(rng, range(3), 160, 2 * rng.randint(5, 70) + 1)
    for name, palette in LOOKALIKES.items():
        yield name, draw(rng, palette, 211, rng.randint(40, 90))
    for size in range(2, 6):
        yield f"tiny {size - 1}", draw(rng, range(4, 7), size, rng.randint(1, size - 1))
    for number in range(1, 13):
        size = rng.randint(15, 400)
        yield f"random {number}", draw(rng, range(rng.randint(2, 20)), size, rng.randint(1, size))
    yield "largest, two classes", draw(rng, range(2), LARGEST, rng.randint(12_000, 19_000))
    yield "largest, many classes", draw(rng, range(20), LARGEST, rng.randint(9_000, 16_000))
    yield "largest, nearly all right", draw(rng, range(2), LARGEST, LARGEST - 2)
    yield "largest, nearly all wrong", draw(rng, range(2), LARGEST, 2)


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in ((3, 1), (2, 2), (2, 3)):
        for labels in product(range(classes), repeat=2 * size):
            yield list(labels[:size]), list(labels[size:])
    palettes = [[0, 1, 2], [1, 2, 3, 4], [-1, 1], [-9, -8, -2], [300, 301, 500]]
    for palette in [*palettes, [BILLION - 1, BILLION], [-BILLION, 0, BILLION]]:
        for size in range(1, 5):
            for right in range(size + 1):
                yield draw(rng, palette, size, right)
    for size in (6, 7, 9, 11, 13, 23, 32, 101):
        yield draw(rng, range(4), size, rng.randint(1, size - 1))
    for palette in LOOKALIKES.values():
        for low, high in combinations(palette, 2):
            yield [low, high, low], [high, low, low]
    for right in (46, 55):  # rounding twice goes wrong near a tie
        yield draw(rng, range(2), 101, right)
    yield draw(rng, range(2), 263, 260)  # a count that does not fit in a byte


def draw(rng: Random, classes: Sequence[int], size: int, right: int) -> Arguments:
    """Labels drawn from `classes`, with exactly `right` predictions right."""
    y_true = rng.choices(classes, k=size)
    y_pred = y_true.copy()
    for index in rng.sample(range(size), size - right):
        y_pred[index] = rng.choice([label for label in classes if label != y_true[index]])
    return y_true, y_pred
