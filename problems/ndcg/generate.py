from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import ndcg_score

Arguments = tuple[list[int], list[float], int]
LARGEST = 5000
TENTHS = [step / 10 for step in range(11)]
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = {
    "scores very close together": [0.3, 0.3000000000001, 0.3000000000002],
    "scores close to zero": [0.0, 1e-300, 1e-20],
    "high scores": [900.0, 999.999999999, 1000.0],
    "low scores": [-1000.0, -999.999999999, -900.0],
    "the highest score is zero": [-1.0, -0.0, 0.0],
}


def oracle(relevance: list[int], scores: list[float], k: int) -> float:
    return ndcg_score([relevance], [scores], k=k)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "no ties",
        ([3, 0, 2, 1], [0.7, 0.1, 0.4, 0.9], 2),
        "The first two gains are 1 and 3, so DCG is 1 + 3 / log2(3) = 2.8928. "
        "The ideal gains are 3 and 2, which give 4.2619.",
    )
    yield (
        "a tie across the cut",
        ([3, 0, 1], [0.8, 0.8, 0.2], 1),
        "Two items tie for first place, so it gains their mean, 1.5. The ideal gain is 3.",
    )
    yield "nothing relevant", ([0, 0, 0], [2.0, -1.0, 0.5], 3), "The ideal DCG is 0."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    yield "two items", ([rng.randint(5, 10), rng.randint(1, 4)], [-0.5, 0.5], 2)
    yield "first place only", noisy(rng, some(), 1, 3)
    yield "every place counts", noisy(rng, 37, 37, 3)
    yield "nothing relevant", draw(rng, some(), 5, TENTHS, [0])
    yield "all equally relevant", draw(rng, some(), 5, TENTHS, [4])
    yield "relevant or not", draw(rng, some(), 10, TENTHS, [0, 1])
    yield "all scores equal", draw(rng, some(), 6, [0.3])
    yield "a tie across the cut", draw(rng, some(), 4, [0.0, 1.0])
    yield "negative scores", draw(rng, some(), 12, [-9.5, -4.0, -2.5, -1.0])
    yield "extreme values", draw(rng, some(), 12, [-1000.0, 0.0, 1000.0], [0, 1, 10])
    yield "scores close together", draw(rng, some(), 9, [0.5, 0.500001, 0.500002])
    grades = rng.choices(range(11), k=some())
    yield "perfect", (grades, [float(grade) for grade in grades], 8)
    yield "exactly backwards", (grades, [float(-grade) for grade in grades], 15)
    scores = [place / 10 for place in rng.sample(range(100), 20)]
    sixth = [int(score == sorted(scores)[-6]) for score in scores]
    yield "the relevant item is just inside", (sixth, scores, 6)
    yield "the relevant item is just outside", (sixth, scores, 5)
    for name, palette in DELICATE.items():
        grades = rng.sample(range(3), 3) * 4  # a score for each grade, so merging two shows
        yield name, (grades, [palette[grade] for grade in grades], rng.randint(9, 12))
    grades, scores, _ = noisy(rng, some(), 1, 3)
    yield "the first and last scores are equal", ([4, *grades, 0], [2.5, *scores, 2.5], 15)
    for number in range(1, 9):
        size = 2 + number // 2
        yield f"tiny {number}", draw(rng, size, rng.randint(1, size), [0.25, 0.45, 0.75])
    for number in range(1, 15):
        yield f"random {number}", noisy(rng, some(), rng.randint(2, 20), rng.randint(0, 3))
    yield "largest, first page", noisy(rng, LARGEST, 10, 1)
    yield "largest, every place", noisy(rng, LARGEST, LARGEST, 2)
    yield "largest, many ties", draw(rng, LARGEST, 2000, [0.0, 0.5, 1.0])
    lone = [1] + [0] * (LARGEST - 1)
    yield "largest, one relevant item in a tie", (lone, [0.5] * LARGEST, rng.randint(3000, 4000))


def probes(rng: Random) -> Iterator[Arguments]:
    for first, second, score, k in product((0, 1, 2), (0, 2), (0.2, 0.5, 0.8), (1, 2)):
        yield [first, second], [score, 0.5], k
    for size in (3, 4, 5) * 13:
        yield draw(rng, size, rng.randint(1, size), TENTHS)
        yield draw(rng, size, rng.randint(1, size), [0.0, 1.0])
        yield draw(rng, size, rng.randint(1, size), [-1000.0, -2.0, 3.0, 50.0], [0, 1, 10])
    for size in (2, 3, 3, 4):
        yield draw(rng, size, 2, [0.5, 0.500001, 0.500002])
    for palette in DELICATE.values():
        for grades, scores in product(([0, 1], [1, 0]), combinations(palette, 2)):
            yield grades, list(scores), 1
    yield [10] * 26 + [0], [0.5] * 27, 1  # a group's total that does not fit in a byte


def draw(
    rng: Random, size: int, k: int, scores: Sequence[float], grades: Sequence[int] = range(4)
) -> Arguments:
    return rng.choices(grades, k=size), rng.choices(scores, k=size), k


def noisy(rng: Random, size: int, k: int, digits: int) -> Arguments:
    """Scores that loosely follow relevance. Fewer digits give more ties."""
    relevance = rng.choices(range(5), weights=(8, 4, 3, 2, 1), k=size)
    return relevance, [round(rng.gauss(grade, 2), digits) for grade in relevance], k
