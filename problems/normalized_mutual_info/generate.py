from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from sklearn.metrics import normalized_mutual_info_score

Arguments = tuple[list[int], list[int]]
LARGEST = 10_000
MILLION = 10**6
# Packed into one key as `first * base + second`, the pairs (0, base) and (1, 0) become the same.
BASES = (10, 100, 256, 1000, 1024, 10_000, 65_536, 100_000, MILLION)


def oracle(labels_true: list[int], labels_pred: list[int]) -> float:
    return normalized_mutual_info_score(labels_true, labels_pred, average_method="arithmetic")


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "groups split in two",
        ([0, 0, 1, 1], [0, 1, 2, 3]),
        "H(U) = ln(2), H(V) = 2 ln(2) and I = ln(2), so the score is 1 / 1.5.",
    )
    yield "other names", ([0, 0, 1, 2], [7, 7, -1, 0]), "The groups are the same."
    yield (
        "independent",
        ([0, 0, 1, 1], [0, 1, 0, 1]),
        "Each cluster holds both groups equally, so it says nothing about them: I = 0.",
    )
    yield "one group in both", ([1, 1, 1], [4, 4, 4]), "Both entropies are zero."


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def some() -> int:
        return rng.randint(20, 60)

    def names(count: int) -> list[int]:
        return rng.sample(range(-MILLION, MILLION + 1), count)

    yield "one sample", (names(1), names(1))
    yield "one group in both", draw(rng, some(), names(1), names(1))
    yield "one true group", draw(rng, some(), [0], range(4), 0)
    yield "one cluster", draw(rng, some(), range(4), [0])
    size = rng.randint(10, 30)
    yield "every sample alone in both", (names(size), names(size))
    yield "every sample alone in the clustering", (rng.choices(range(3), k=size), names(size))
    yield "the same labels", draw(rng, some(), range(4), range(4), 1)
    yield "the same groups, renamed", draw(rng, some(), range(4), [2, 3, 1, 0], 1)
    yield "groups merged", draw(rng, some(), range(6), range(2), 1)
    yield "groups split", draw(rng, some(), range(6), range(3), 1)[::-1]
    yield "exactly independent", (sorted([*range(5)] * 3), rng.sample(range(9), 3) * 5)
    yield "unrelated", draw(rng, 300, range(5), range(7), 0)
    yield "negative labels", draw(rng, some(), range(-3, 2), range(-1, 3))
    yield "large labels", draw(rng, some(), [-MILLION, 0, MILLION], names(4))
    yield "one dominant group", draw(rng, 400, [0] * 30 + [1, 2], [0] * 30 + [1, 2])
    yield "small entropies", ([0] * size * 9 + [1, 1], [0] * size * 9 + [0, 1])
    for number in range(1, 14):
        groups, clusters = range(rng.randint(2, 12)), range(rng.randint(2, 12))
        yield f"random {number}", draw(rng, rng.randint(10, 300), groups, clusters, rng.random())
    yield "largest, few groups", draw(rng, LARGEST, range(2), range(3))
    yield "largest, many groups", draw(rng, LARGEST, range(30), range(24))
    yield "labels with repeated digits", draw(rng, 90, [1, 11, 111], [11, 1, 111], 0.4)
    yield "labels of both signs", draw(rng, 90, [-2, -1, 1, 2], [-1, -2, 2, 1], 0.4)
    neighbours = range(MILLION - 2, MILLION + 1)
    yield "large neighbouring labels", draw(rng, some(), neighbours, neighbours)
    groups, clusters = map(list, zip(*[*product((0, 1), (0, *BASES))] * rng.randint(2, 5)))
    yield "round numbers as clusters", (groups, clusters)
    yield "round numbers as groups", (clusters, groups)
    for number in range(1, 9):
        yield f"tiny {number}", draw(rng, 2 + number // 2, range(3), range(-1, 2), 0.3)
    # In a larger crowd, the entropies are so small that an epsilon in the logarithm would show.
    crowd = [0] * rng.randint(2500, 3000)
    yield "one sample apart in the truth", ([*crowd, 1], [*crowd, 0])
    yield "one sample apart in the clustering", ([*crowd, 0], [*crowd, 1])
    yield "one sample apart in both", ([*crowd, 1], [*crowd, 1])
    yield "a different sample apart in each", ([*crowd[:1000], 0, 1], [*crowd[:1000], 1, 0])


def probes(rng: Random) -> Iterator[Arguments]:
    for size in (1, 2, 3):
        for labels in product((0, 1), repeat=2 * size - 1):
            yield [0, *labels[size:]], list(labels[:size])
    for size in (2, 3, 4, 5):
        yield list(range(size)), list(range(size, 0, -1))
        yield list(range(size)), [0] * size
        yield [2] * size, [-1] * size
    palettes = ([0, 1], [0, 1, 2], [-1, 0, 1, 2], [5, -MILLION, MILLION])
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
    """A sample joins its group's own cluster with probability `loyalty`, or else a random one.

    The labels are drawn again if an epsilon of 1e-8 in each logarithm could tip the rounding.
    """
    home = {group: clusters[index % len(clusters)] for index, group in enumerate(groups)}
    while True:
        truth = rng.choices(groups, k=size)
        found = [home[each] if rng.random() < loyalty else rng.choice(clusters) for each in truth]
        if abs(oracle(truth, found) % 1e-4 - 5e-5) > 5e-6:
            return truth, found
