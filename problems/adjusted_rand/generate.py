from collections.abc import Iterator, Sequence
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
    crowd = [0] * (LARGEST - rng.randint(3, 900))
    yield "nearly one group", ([*crowd, 0, 1, 1], [*crowd, 1, 1, 0])
    yield "largest, two groups", draw(rng, LARGEST, range(2), range(2))


def probes(rng: Random) -> Iterator[Arguments]:
    for label in (*BASES, -1):
        yield [0, 0, 1], [label, label, 0]


def repair(*lists: list[int]) -> tuple[list[int], ...]:
    """In each list, groups beyond the first 50 are merged with those."""

    def merged(labels: list[int]) -> list[int]:
        groups = list(dict.fromkeys(labels))
        names = {label: groups[index % 50] for index, label in enumerate(groups)}
        return [names[label] for label in labels]

    return tuple(map(merged, lists))


def draw(
    rng: Random, size: int, groups: Sequence[int], clusters: Sequence[int], loyalty: float = 0.7
) -> Arguments:
    """A sample joins its group's own cluster with probability `loyalty`, or else a random one."""
    home = {group: clusters[index % len(clusters)] for index, group in enumerate(groups)}
    truth = rng.choices(groups, k=size)
    return truth, [home[each] if rng.random() < loyalty else rng.choice(clusters) for each in truth]
