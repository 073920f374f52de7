from collections.abc import Iterator, Sequence
from random import Random

from sklearn.metrics import normalized_mutual_info_score

Arguments = tuple[list[int], list[int]]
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

    size = rng.randint(10, 30)
    yield "one group in both", draw(rng, some(), names(1), names(1))
    yield "one group in one list", draw(rng, some(), [0], range(4), 0)
    yield "one group in one list", draw(rng, some(), range(4), [0])
    yield "every sample alone in both", (names(size), names(size))
    yield "the same groups, renamed", draw(rng, some(), range(4), [2, 3, 1, 0], 1)
    yield "groups merged, or split", draw(rng, some(), range(6), range(2), 1)
    yield "groups merged, or split", draw(rng, some(), range(6), range(3), 1)[::-1]
    for labels in ([1, 11, 111], [-2, -1, 1, 2], [0, 1, *BASES], [MILLION - 1, MILLION]):
        yield "labels that look alike", draw(rng, 9 * some(), labels, labels, 0.4)
    # In a larger crowd, the entropies are so small that an epsilon in the logarithm would show.
    crowd = [0] * rng.randint(2500, 3000)
    for truth, found in ((0, 1), (1, 0), (1, 1)):
        yield "one sample apart", ([*crowd, truth], [*crowd, found])


def probes(rng: Random) -> Iterator[Arguments]:
    for label in (*BASES, -1):
        yield [0, 0, 1], [label, label, 0]


def repair(*lists: list[int]) -> tuple[list[int], ...]:
    """In each list, groups beyond the first 30 are merged with those."""

    def merged(labels: list[int]) -> list[int]:
        groups = list(dict.fromkeys(labels))
        names = {label: groups[index % 30] for index, label in enumerate(groups)}
        return [names[label] for label in labels]

    return tuple(map(merged, lists))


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
