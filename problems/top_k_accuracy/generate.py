import warnings
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random

from sklearn.metrics import top_k_accuracy_score

Arguments = tuple[list[int], list[list[float]], int]
LARGEST = 2000
HUNDREDTHS = [step / 100 for step in range(101)]
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = {
    "scores very close together": [0.3, 0.3000000000001, 0.3000000000002],
    "scores close to zero": [0.0, 1e-300, 1e-20],
    "high scores": [90.0, 99.999999999, 100.0],
    "low scores": [-100.0, -99.999999999, -90.0],
    "the highest score is zero": [-1.0, -0.0, 0.0],
}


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

    yield "one sample", draw(rng, 1, 7, 3)
    yield "one guess", draw(rng, some(), 5, 1)
    yield "every class is guessed", draw(rng, some(), 6, 6)
    yield "all but one class are guessed", draw(rng, some(), 4, 3)
    yield "all scores equal", draw(rng, some(), 5, 2, [0.2])
    yield "ties for first place", draw(rng, some(), 4, 1, [0.0, 1.0])
    yield "ties at the cut", draw(rng, some(), 6, 3, [0.1, 0.2, 0.3])
    yield "ties in long rows", draw(rng, some(), 20, 7, [0.0, 0.5, 1.0])
    yield "negative scores", draw(rng, some(), 5, 2, [-1 - score for score in HUNDREDTHS[::25]])
    yield "extreme scores", draw(rng, some(), 5, 2, [-100.0, -3.5, 0.0, 99.0, 100.0])
    yield "scores close together", draw(rng, some(), 4, 2, [0.5, 0.500001, 0.500002, 0.500003])
    _, rows, _ = draw(rng, 9, 9, 1)
    yield "as many samples as classes", (rng.sample(range(9), 9), rows, 4)
    yield "one true class", ([rng.randrange(8)] * 9, rows, 4)
    rows = [rng.sample(HUNDREDTHS, 8) for _ in range(some())]
    yield "always just inside", ([row.index(sorted(row)[-3]) for row in rows], rows, 3)
    yield "always just outside", ([row.index(sorted(row)[-4]) for row in rows], rows, 3)
    for name, palette in DELICATE.items():
        rows = [rng.sample(palette, 3) for _ in range(some())]
        # Every true class is in the middle, so any merging of two scores moves the result one way.
        middle = [row.index(palette[1]) for row in rows]
        yield f"{name}, one guess", (middle, rows, 1)
        yield f"{name}, two guesses", (middle, rows, 2)
    for number in range(1, 7):
        yield f"tiny {number}", draw(rng, number, 3, rng.randint(1, 2), [0.25, 0.75])
    for number in range(1, 15):
        classes = rng.randint(3, 12)
        yield f"random {number}", draw(rng, some(), classes, rng.randint(1, classes - 1))
    yield "largest", draw(rng, LARGEST, 20, 5)
    yield "largest, many ties", draw(rng, LARGEST, 20, 9, [0.0, 0.5, 1.0])


def probes(rng: Random) -> Iterator[Arguments]:
    for *row, truth, k in product((0.0, 1.0), (0.0, 1.0), (0.0, 1.0), range(3), (1, 2)):
        yield [truth], [row], k
    for size, classes in list(product((1, 2, 3), (3, 4))) * 8:
        yield draw(rng, size, classes, rng.randint(1, classes), HUNDREDTHS[::10])
        yield draw(rng, size, classes, rng.randint(1, 2), [-2.0, -1.0, 0.0, 3.0])
    for k in (3, 7, 12):
        yield draw(rng, 1, 20, k, [0.0, 1.0])
        yield draw(rng, 2, 3, 1, [0.5, 0.500001, 0.500002])
    for palette in DELICATE.values():
        for row, k in product(permutations(palette), (1, 2)):
            yield [row.index(palette[1])], [list(row)], k


def draw(
    rng: Random, size: int, classes: int, k: int, scores: Sequence[float] = HUNDREDTHS
) -> Arguments:
    rows = [rng.choices(scores, k=classes) for _ in range(size)]
    return rng.choices(range(classes), k=size), rows, k
