from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import cohen_kappa_score

Arguments = tuple[list[int], list[int]]
BILLION = 10**9


def oracle(first: list[int], second: list[int]) -> float:
    return cohen_kappa_score(first, second)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "two classes",
        ([1, 1, 1, 0, 0], [1, 1, 0, 0, 0]),
        "They agree on 0.8 of the items. Chance gives 0.6 * 0.4 + 0.4 * 0.6 = 0.48, so kappa is "
        "0.32 / 0.52.",
    )
    yield (
        "one rater never varies",
        ([2, 2, 2, 7], [2, 2, 2, 2]),
        "They agree on 0.75 of the items, but so would chance.",
    )
    yield (
        "worse than chance",
        ([0, 1, 2], [1, 2, 0]),
        "They never agree, where chance gives 1 / 3. Kappa is (0 - 1 / 3) / (2 / 3).",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    first, second = noisy(rng, [0, 0, 0, 1, 1, 2, 3], rng.randint(80, 200), 0.6)
    strays = [label if rng.random() < 0.8 else -1 for label in second]
    yield "no agreement", (first, [(label + 1) % 4 for label in first])
    yield "one rater never varies", ([0] * len(second), second)
    yield "a class of one rater only", (strays, first)
    yield "a class of one rater only", (first, strays)
    yield "raters with different habits", (first, [2] * 40 + second[40:])
    yield "high agreement by chance", noisy(rng, [0] * 15 + [1], rng.randint(300, 500), 0.2)
    # 1 - chance is tiny, and magnifies a harmless epsilon. These keep far from a rounding tie.
    lone = [0] * rng.randint(2700, 3200) + [1]
    yield "a very rare class", (lone, lone)
    yield "a very rare class", ([*lone, *lone, 1], [*lone, *lone, 0])
    for labels in (
        [-2, -1, 1, 11, 111, 257, 65_537],
        [0, 1, 10, 100, 1000],
        [BILLION - 1, BILLION],
    ):
        yield "labels that look alike", noisy(rng, labels, rng.randint(150, 300), 0.3)


def probes(rng: Random) -> Iterator[Arguments]:
    for one, other in ((-1, -2), (1, 11), (1, 257), (BILLION - 1, BILLION)):
        yield [one, other, one], [other, one, one]


def repair(first: list[int], second: list[int]) -> Arguments:
    """Classes beyond the first 20 are merged with those."""
    classes = list(dict.fromkeys(first + second))
    merged = {label: classes[index % 20] for index, label in enumerate(classes)}
    return [merged[label] for label in first], [merged[label] for label in second]


def noisy(rng: Random, classes: Sequence[int], size: int, skill: float) -> Arguments:
    """A share `skill` of the second list copies the first, and the rest is guessed."""
    first = rng.choices(classes, k=size)
    return first, [label if rng.random() < skill else rng.choice(classes) for label in first]
