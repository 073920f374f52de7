from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import adjusted_rand_score

Arguments = tuple[list[int], list[int]]
LARGEST = 20_000
MILLION = 10**6
# Packed into one key as `first * base + second`, the pairs (0, base) and (1, 0) become the same.
BASES = (10, 100, 256, 1000, 1024, 10_000, 65_536, 100_000, MILLION)


def oracle(labels_true: list[int], labels_pred: list[int]) -> float:
    return adjusted_rand_score(labels_true, labels_pred)


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "one sample misplaced",
        ([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 1, 1]),
        "T = 15, A = 6, B = 7 and S = 4, so E = 2.8 and the index is 1.2 / 3.7.",
    )
    yield "other names", ([0, 0, 1, 2], [7, 7, -1, 0]), "The groups are the same."
    yield (
        "worse than chance",
        ([0, 0, 1, 1], [0, 1, 0, 1]),
        "A = B = 2, but no pair is together in both lists. With E = 2/3, that is (-2/3) / (4/3).",
    )
    yield "one group in both", ([1, 1, 1], [4, 4, 4]), "The denominator is zero."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 50)

    def names(count: int) -> list[int]:
        return rng.sample(range(-MILLION, MILLION + 1), count)

    yield "two samples, together in one list", (names(1) * 2, names(2))
    yield "one group in both", draw(rng, some(), names(1), names(1))
    yield "one true group", draw(rng, some(), [0], range(4), 0)
    yield "one cluster", draw(rng, some(), range(4), [0])
    size = some()
    yield "every sample alone in both", (names(size), names(size))
    yield "every sample alone in the clustering", (rng.choices(range(3), k=size), names(size))
    yield "one group against every sample alone", ([3] * size, names(size))
    yield "the same labels", draw(rng, some(), range(4), range(4), 1)
    yield "the same groups, renamed", draw(rng, some(), range(4), [2, 3, 1, 0], 1)
    yield "groups merged", draw(rng, some(), range(6), range(2), 1)
    yield "groups split", draw(rng, some(), range(6), range(3), 1)[::-1]
    yield "worse than chance", (sorted([*range(5)] * 4), rng.sample(range(9), 4) * 5)
    yield "unrelated", draw(rng, 300, range(5), range(7), 0)
    yield "negative labels", draw(rng, some(), range(-3, 2), range(-1, 3))
    yield "large labels", draw(rng, some(), [-MILLION, 0, MILLION], names(4))
    yield "one dominant group", draw(rng, 400, [0] * 30 + [1, 2], [0] * 30 + [1, 2])
    for number in range(1, 14):
        groups, clusters = range(rng.randint(2, 12)), range(rng.randint(2, 12))
        yield f"random {number}", draw(rng, rng.randint(10, 300), groups, clusters, rng.random())
    yield "largest, two groups", draw(rng, LARGEST, range(2), range(2))
    yield "largest, many groups", draw(rng, LARGEST, range(50), range(50))
    yield "labels with repeated digits", draw(rng, 90, [1, 11, 111], [11, 1, 111], 0.4)
    yield "labels of both signs", draw(rng, 90, [-2, -1, 1, 2], [-1, -2, 2, 1], 0.4)
    neighbours = range(MILLION - 2, MILLION + 1)
    yield "large neighbouring labels", draw(rng, some(), neighbours, neighbours)
    groups, clusters = map(list, zip(*[*product((0, 1), (0, *BASES))] * rng.randint(2, 5)))
    yield "round numbers as clusters", (groups, clusters)
    yield "round numbers as groups", (clusters, groups)
    for number in range(1, 9):
        yield f"tiny {number}", draw(rng, 2 + number // 2, range(3), range(-1, 2), 0.3)
    crowd = [0] * (LARGEST - 3)
    yield "largest, nearly one group", ([*crowd, 0, 1, 1], [*crowd, 1, 1, 0])
    yield "largest, one sample apart", ([*crowd, 0, 0, 1], [0] * LARGEST)


def probes(rng: Random) -> Iterator[Arguments]:
    for size in (2, 3):
        for labels in product((0, 1), repeat=2 * size - 1):
            yield [0, *labels[size:]], list(labels[:size])
    for size in (2, 3, 4, 5):
        yield list(range(size)), list(range(size, 0, -1))
        yield list(range(size)), [0] * size
        yield [2] * size, [-1] * size
    palettes = ([0, 1], [0, 1, 2], [-1, 0, 1], [5, -MILLION, MILLION])
    for size, groups, clusters in product((4, 4, 5, 5, 6, 7, 8), palettes, palettes):
        yield draw(rng, size, groups, clusters, 0.4)
    for label in (*BASES, -1):
        yield [0, 0, 1], [label, label, 0]
        yield [label, label, 0], [0, 0, 1]
    for first, second in ((1, 11), (-1, -2), (-1, 1), (MILLION - 1, MILLION)):
        yield [first, first, second], [second, second, first]
        yield [first, first, second], [first, second, second]


def draw(
    rng: Random, size: int, groups: Sequence[int], clusters: Sequence[int], loyalty: float = 0.7
) -> Arguments:
    """A sample joins its group's own cluster with probability `loyalty`, or else a random one."""
    home = {group: clusters[index % len(clusters)] for index, group in enumerate(groups)}
    truth = rng.choices(groups, k=size)
    return truth, [home[each] if rng.random() < loyalty else rng.choice(clusters) for each in truth]
