import warnings
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import top_k_accuracy_score

Arguments = tuple[list[int], list[list[float]], int]
HUNDREDTHS = [step / 100 for step in range(101)]
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = [
    [0.3, 0.3000000000001, 0.3000000000002],
    [0.0, 1e-300, 1e-20],
    [90.0, 99.999999999, 100.0],
    [-100.0, -99.999999999, -90.0],
    [-1.0, -0.0, 0.0],
]


def oracle(y_true: list[int], y_score: list[list[float]], k: int) -> float:
    with warnings.catch_warnings(action="ignore"):  # it warns when k covers every class
        return top_k_accuracy_score(y_true, y_score, k=k, labels=list(range(len(y_score[0]))))


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two guesses",
        ([0, 1, 2], [[0.5, 0.3, 0.2], [0.6, 0.3, 0.1], [0.2, 0.7, 0.1]], 2),
        "The true classes rank first, second and third, so two of three are in the top 2.",
    )
    yield (
        "negative scores",
        ([3, 0], [[-2.0, -1.5, -4.0, -0.5], [-3.0, 1.0, 0.0, 2.5]], 1),
        "Class 3 has the highest score in both rows, and is right in the first only.",
    )
    yield (
        "a tie",
        ([1], [[0.4, 0.2, 0.2, 0.1]], 2),
        "Classes 1 and 2 tie, and the higher index wins. The top 2 are classes 0 and 2.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "every class is guessed", draw(rng, some(), 6, 6)
    yield "all scores equal", draw(rng, some(), 5, 2, [0.2])
    yield "ties at the cut", draw(rng, some(), 6, 3, [0.1, 0.2, 0.3])
    yield "ties in long rows", draw(rng, 5 * some(), 20, rng.randint(3, 9), [0.0, 0.5, 1.0])
    _, rows, _ = draw(rng, 9, 9, 1)
    yield "as many samples as classes", (rng.sample(range(9), 9), rows, 4)
    for palette, k in product(DELICATE, (1, 2)):
        rows = [rng.sample(palette, 3) for _ in range(some())]
        # Every true class is in the middle, so any merging of two scores moves the result one way.
        yield "scores that barely differ", ([row.index(palette[1]) for row in rows], rows, k)


def probes(rng: Random) -> Iterator[Arguments]:
    for k in range(1, 20):  # a sort that is not stable may look so on shorter rows
        yield draw(rng, 1, 20, k, [0.0, 1.0])
    for palette, k in product(DELICATE, (1, 2)):
        yield [1], [palette[::-1]], k


def repair(y_true: list[int], y_score: list[list[float]], k: int) -> Arguments:
    classes = len(y_score[0])
    return [label % classes for label in y_true], y_score, (k - 1) % classes + 1


def draw(
    rng: Random, size: int, classes: int, k: int, scores: Sequence[float] = HUNDREDTHS
) -> Arguments:
    rows = [rng.choices(scores, k=classes) for _ in range(size)]
    return rng.choices(range(classes), k=size), rows, k
