from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random

from sklearn.metrics import ndcg_score

Arguments = tuple[list[int], list[float], int]
LARGEST = 5000
TENTHS = [step / 10 for step in range(11)]
# Scores that rounding, a tolerance, float32, squashing or a made-up starting value gets wrong.
DELICATE = [
    [0.3, 0.3000000000001, 0.3000000000002],
    [0.0, 1e-300, 1e-20],
    [900.0, 999.999999999, 1000.0],
    [-1000.0, -999.999999999, -900.0],
    [-1.0, -0.0, 0.0],
]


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

    yield "nothing relevant", draw(rng, some(), 5, TENTHS, [0])
    yield "all scores equal", draw(rng, some(), 6, [0.3])
    yield "a tie across the cut", draw(rng, some(), 4, [0.0, 1.0])
    scores = [place / 10 for place in rng.sample(range(100), some())]
    k = rng.randint(3, 15)
    for place in (k, k + 1):
        lone = [int(score == sorted(scores)[-place]) for score in scores]
        yield "the relevant item is beside the cut", (lone, scores, k)
    for palette in DELICATE:
        grades = rng.sample(range(3), 3) * some()  # a score for each grade, so merging two shows
        yield "scores that barely differ", (grades, [palette[g] for g in grades], len(grades))
    yield "largest, every place", draw(rng, LARGEST, LARGEST, TENTHS)


def probes(rng: Random) -> Iterator[Arguments]:
    for palette in DELICATE:
        for grades, scores in product(([0, 1], [1, 0]), pairwise(palette)):
            yield grades, list(scores), 1


def repair(relevance: list[int], scores: list[float], k: int) -> Arguments:
    return relevance, scores, (k - 1) % len(scores) + 1


def draw(
    rng: Random, size: int, k: int, scores: Sequence[float], grades: Sequence[int] = range(4)
) -> Arguments:
    return rng.choices(grades, k=size), rng.choices(scores, k=size), k
