from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from sklearn.metrics import cohen_kappa_score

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
    far_apart = rng.sample(range(-BILLION, BILLION), 20)
    yield "one item", (far_apart[:1], far_apart[1:2])
    yield "full agreement", noisy(rng, range(5), 70, 1)
    yield "two classes", noisy(rng, range(2), 79, 0.6)
    coins = rng.sample([0, 1] * 20, 40)
    yield "opposite answers, even classes", (coins, [1 - label for label in coins])
    uneven = rng.sample([0, 0, 1] * 15, 45)
    yield "opposite answers, uneven classes", (uneven, [1 - label for label in uneven])
    yield "exactly chance", (sorted(uneven), [0, 1, 2] * 15)
    yield "independent raters", noisy(rng, range(4), 300, 0)
    first, second = noisy(rng, [0, 0, 0, 1, 1, 2, 3], 120, 0.6)
    yield "no agreement", (first, [(label + 1) % 4 for label in first])
    yield "no class in common", (first, [label + 4 for label in second])
    yield "the first rater never varies", ([0] * 120, second)
    yield "the second rater never varies", (first, [1] * 120)
    yield "neither rater varies", (far_apart[:1] * 25, far_apart[1:2] * 25)
    strays = [label if rng.random() < 0.8 else -1 for label in second]
    yield "a class of the first rater only", (strays, first)
    yield "a class of the second rater only", (first, strays)
    yield "raters with different habits", (first, [2] * 60 + second[60:])
    yield "one disagreement", ([*first, 0], [*first, 3])
    yield "high agreement by chance", noisy(rng, [0] * 15 + [1], 400, 0.2)
    # 1 - chance is under 0.001 here. It magnifies a harmless epsilon, so the counts are fixed to
    # keep kappa far from a rounding tie.
    usual, rare = rng.sample(range(10), 2)
    lone = rng.sample([usual] * 2999 + [rare], 3000)
    yield "a very rare class, full agreement", (lone, lone)
    yield "a very rare class, one disagreement", ([*lone, *lone, rare], [*lone, *lone, usual])
    yield "gaps between labels", noisy(rng, range(1, 50, 9), 85, 0.5)
    yield "labels of both signs", noisy(rng, range(-3, 3), 85, 0.5)
    yield "large labels", noisy(rng, far_apart[:5], 85, 0.5)
    yield "extreme labels", noisy(rng, [-BILLION, BILLION - 1, BILLION], 55, 0.5)
    for name, palette in LOOKALIKES.items():
        yield name, noisy(rng, palette, 211, 0.3)
    for number in range(1, 7):
        first, second = noisy(rng, range(3, 6), number, 0.3)
        yield f"tiny {number}", ([*first, 3], [*second, 4 if number % 2 else 6])
    for number in range(1, 13):
        classes = [0, 1, *rng.choices(range(rng.randint(3, 12)), k=10)]
        yield f"random {number}", noisy(rng, classes, rng.randint(40, 300), rng.random())
    yield "largest, many classes", noisy(rng, range(20), LARGEST, 0.7)
    yield "largest, imbalance", noisy(rng, [0] * 12 + [1, 2], LARGEST, 0.4)


def probes(rng: Random) -> Iterator[Arguments]:
    drawn = [
        (list(labels[:size]), list(labels[size:]))
        for classes, size in ((3, 1), (2, 2), (2, 3))
        for labels in product(range(classes), repeat=2 * size)
    ]
    palettes = [[0, 1, 2], [0, 0, 0, 1], [1, 2, 3, 4], [-1, 0, 1], [2, 5, 10], [300, 301, 500]]
    for palette in [*palettes, [-BILLION, BILLION - 1, BILLION]]:
        drawn += [noisy(rng, palette, size, 0.3) for size in (2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9, 12)]
    yield from (pair for pair in drawn if len({*pair[0], *pair[1]}) >= 2)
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
