from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import accuracy_score

Arguments = tuple[list[int], list[int]]
BILLION = 10**9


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
    def some(classes: Sequence[int]) -> Arguments:
        size = rng.randint(50, 400)
        return draw(rng, classes, size, rng.randint(10, size - 10))

    size = rng.randint(1000, 2000)
    for right in (0, 1, size - 1, size):
        yield "nearly all right, or nearly none", draw(rng, range(4), size, right)
    skewed = rng.choices(range(3), [30, 3, 1], k=rng.randint(100, 700))
    yield "always the majority", (skewed, [0] * len(skewed))
    yield "classes that are only predicted", ([1] * len(skewed), skewed)
    yield "the true labels, shuffled", (skewed, rng.sample(skewed, len(skewed)))
    yield "labels that look alike", some([-2, -1, 1, 11, 111, 257, 65_537])
    yield "labels that look alike", some([BILLION - 1, BILLION])
    times = rng.randint(1, 9)
    for right in (46, 55):
        yield "beside a rounding tie", draw(rng, range(3), 101 * times, right * times)
    yield "rounding tie", draw(rng, range(3), 160 * times, rng.randrange(1, 160, 2) * times)


def probes(rng: Random) -> Iterator[Arguments]:
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]
    yield draw(rng, range(2), 101, 46)  # rounding twice goes wrong near a tie


def repair(y_true: list[int], y_pred: list[int]) -> Arguments:
    """Classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(y_true + y_pred))
    merged = {label: classes[index % 20] for index, label in enumerate(classes)}
    return [merged[label] for label in y_true], [merged[label] for label in y_pred]


def draw(rng: Random, classes: Sequence[int], size: int, right: int) -> Arguments:
    """Labels drawn from `classes`, with exactly `right` predictions right."""
    y_true = rng.choices(classes, k=size)
    y_pred = y_true.copy()
    for index in rng.sample(range(size), size - right):
        y_pred[index] = rng.choice([label for label in classes if label != y_true[index]])
    return y_true, y_pred
