from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import f1_score

Arguments = tuple[list[int], list[int]]
BILLION = 10**9
LARGEST = 100_000


def oracle(y_true: list[int], y_pred: list[int]) -> float:
    return f1_score(y_true, y_pred, average="micro")


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three classes",
        ([0, 1, 2, 2, 1, 2], [0, 2, 2, 2, 1, 0]),
        "Four predictions are right and two are wrong, so TP = 4, FP = 2 and FN = 2: 8 / 12.",
    )
    yield "all right", ([1, 0, 1], [1, 0, 1]), "With no FP and no FN, the score is 1."
    yield (
        "a class that is only predicted",
        ([5, 5, 5, -1], [5, 7, 5, -1]),
        "Class 7 never occurs, but predicting it is still a false positive: 6 / 8.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def spread(count: int, low: int = -BILLION, high: int = BILLION) -> list[int]:
        return rng.sample(range(low, high + 1), count)

    yield "one label, right", draw(rng, spread(2, 20, 250), 1, 1)
    yield "one label, wrong", draw(rng, spread(2, 20, 250), 1, 0)
    yield "one class", draw(rng, spread(1, 0, 9), 17, 17)
    yield "only class zero", draw(rng, [0], 13, 13)
    yield "none right", draw(rng, range(4), 40, 0)
    yield "none right, two classes", draw(rng, range(2), 25, 0)
    yield "all right, many classes", draw(rng, range(20), 300, 300)
    yield "one right", draw(rng, range(5), 1999, 1)
    yield "one wrong", draw(rng, range(5), 1999, 1998)
    yield "two classes", draw(rng, range(2), 97, rng.randint(50, 90))
    yield "classes start at one", draw(rng, range(1, 6), 70, rng.randint(20, 60))
    majority = [0] * 900 + [1] * 80 + [2] * 20
    yield "imbalance, always the majority", (rng.sample(majority, 1000), [0] * 1000)
    yield "imbalance, always a minority", (rng.sample(majority, 1000), [2] * 1000)
    yield "imbalance, noisy", draw(rng, [0] * 30 + [1] * 4 + [2], 1500, rng.randint(1100, 1400))
    truth, guesses = draw(rng, range(3), 61, 40)
    unseen = [label if rng.random() < 0.7 else rng.choice([-4, 8]) for label in guesses]
    yield "classes that are only predicted", (truth, unseen)
    yield "classes that are never predicted", (unseen, truth)
    yield "no class in common", (truth, [label + 10 for label in guesses])
    yield "negative labels", draw(rng, range(-9, 0), 83, rng.randint(30, 70))
    yield "labels of both signs", draw(rng, range(-3, 4), 131, rng.randint(40, 110))
    yield "sparse labels", draw(rng, spread(8, 0, 5000), 211, rng.randint(60, 190))
    yield "large labels", draw(rng, spread(6), 307, rng.randint(90, 280))
    yield "extreme labels", draw(rng, [-BILLION, 0, BILLION], 59, rng.randint(20, 50))
    yield "large labels, close together", draw(rng, range(BILLION - 3, BILLION + 1), 149, 71)
    powers_of_two = [3, 3 + 2**8, 3 + 2**16, 3 - 2**24]
    yield "labels with the same low bits", draw(rng, powers_of_two, 67, rng.randint(20, 40))
    yield "labels with the same digits", draw(rng, [1, 11, 111, -1, -2], 73, rng.randint(20, 40))
    yield "just under a rounding tie", draw(rng, range(3), 101, 46)
    yield "just over a rounding tie", draw(rng, range(3), 101, 54)
    yield "rounding tie", draw(rng, range(4), 160, 19)
    yield "another rounding tie", draw(rng, range(3), 32, 2 * rng.randint(2, 14) + 1)
    for number in range(1, 10):
        size = rng.randint(11, 2000 if number > 6 else 150)
        yield f"random {number}", draw(rng, range(rng.randint(2, 20)), size, rng.randint(1, size))
    yield "largest, rounding tie", draw(rng, range(2), LARGEST, 5)
    yield "largest, many classes", draw(rng, range(20), LARGEST, rng.randint(60_000, 80_000))
    yield "largest, imbalance", draw(rng, [0] * 40 + [1, 2], LARGEST, rng.randint(90_000, 97_000))
    yield "largest, large labels", draw(rng, spread(4), LARGEST, rng.randint(70_000, 90_000))


def probes(rng: Random) -> Iterator[Arguments]:
    for classes, size in ((2, 1), (2, 2), (2, 3), (3, 1), (3, 2)):
        for labels in product(range(classes), repeat=2 * size):
            yield list(labels[:size]), list(labels[size:])
    palettes = [
        *([0, 1], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3, 4], [-1, 0, 1], [-2, -1], [-7, 7, 2]),
        *([0, 5, 10], [1, 11, 21], [0, 256, 512], [1000, 1001, 1002], [0, 65536, -300]),
        *([1, 11, 111], [BILLION - 1, BILLION], [-BILLION, 0, BILLION]),
    ]
    for palette in palettes:
        for truth, guess in product(palette[:3], repeat=2):
            yield [truth], [guess]
        for size in (2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5):
            yield draw(rng, palette, size, rng.randint(1, size - 1))
    for label in range(3, 21):
        yield [label], [label]
    for size in range(2, 6):
        yield draw(rng, range(size), size, size)
        yield list(range(size)), list(range(size, 2 * size))
        yield list(range(size)), list(range(size))
    yield draw(rng, range(2), 101, 48)  # rounding twice goes wrong here
    for size in (6, 7, 7, 8, 9, 11, 13, 23, 41, 101, 131, 263):
        yield draw(rng, range(min(size // 2, 20)), size, rng.randint(1, size - 1))


def draw(rng: Random, classes: Sequence[int], size: int, right: int) -> Arguments:
    """Labels drawn from `classes`, with exactly `right` predictions right."""
    y_true = rng.choices(classes, k=size)
    y_pred = y_true.copy()
    others = {label: [other for other in classes if other != label] for label in classes}
    for index in rng.sample(range(size), size - right):
        y_pred[index] = rng.choice(others[y_true[index]])
    return y_true, y_pred
