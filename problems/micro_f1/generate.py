from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import f1_score

Arguments = tuple[list[int], list[int]]
BILLION = 10**9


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
    def some(classes: Sequence[int]) -> Arguments:
        size = rng.randint(50, 400)
        return draw(rng, classes, size, rng.randint(10, size - 10))

    far_apart = rng.sample(range(-BILLION, BILLION), 6)
    for right in (0, 1):
        yield "one label", draw(rng, far_apart, 1, right)
        size = rng.randint(20, 300)
        yield "none right, or all", draw(rng, range(20), size, right * size)
    size = rng.randint(1500, 2500)
    yield "one right, or one wrong", draw(rng, range(5), size, 1)
    yield "one right, or one wrong", draw(rng, range(5), size, size - 1)
    size = rng.randint(20, 300)
    yield "one class, or two", draw(rng, [0], size, size)
    yield "one class, or two", some(range(2))
    skewed, guesses = some([0] * 10 + [1, 1, 2])
    yield "imbalance, always the majority", (skewed, [0] * len(skewed))
    unseen = [label if rng.random() < 0.7 else rng.choice([-4, 8]) for label in guesses]
    yield "classes that are only predicted", (skewed, unseen)
    yield "classes that are never predicted", (unseen, skewed)
    yield "large labels", some(far_apart)
    yield "labels that look alike", some([-2, -1, 1, 11, 111, 1 + 2**8, 1 + 2**16])
    yield "labels that look alike", some(range(BILLION - 3, BILLION + 1))
    # In units of the last decimal, the scores end in .455, .545 and exactly .5.
    for name, right in (("just under", 46), ("just over", 55)):
        times = rng.randint(1, 15)
        yield f"{name} a rounding tie", draw(rng, range(3), 101 * times, right * times)
    for _ in range(2):
        times, odd = rng.randint(1, 9), rng.randrange(1, 160, 2)
        yield "rounding tie", draw(rng, range(4), 160 * times, odd * times)
    right, wrong = rng.randint(66_000, 67_000), rng.randint(1000, 3000)
    yield "one very large class", ([0] * right + [1] * wrong, [0] * (right + wrong))


def probes(rng: Random) -> Iterator[Arguments]:
    yield [0, 0], [0, 1]  # the plainest input on which the averages differ
    for right in (46, 55):  # rounding twice goes wrong near a tie
        yield draw(rng, range(2), 101, right)
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]


def repair(y_true: list[int], y_pred: list[int]) -> Arguments:
    """Classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(y_true + y_pred))
    merged = {label: classes[index % 20] for index, label in enumerate(classes)}
    return [merged[label] for label in y_true], [merged[label] for label in y_pred]


def draw(rng: Random, classes: Sequence[int], size: int, right: int) -> Arguments:
    """Labels drawn from `classes`, with exactly `right` predictions right."""
    y_true = rng.choices(classes, k=size)
    y_pred = y_true.copy()
    others = {label: [other for other in classes if other != label] for label in classes}
    for index in rng.sample(range(size), size - right):
        y_pred[index] = rng.choice(others[y_true[index]])
    return y_true, y_pred
