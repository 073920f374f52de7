from collections.abc import Iterator
from random import Random


def fewest_edits(a: list[str], b: list[str]) -> int:
    """A breadth-first search over how many words of each have been dealt with."""
    frontier, seen, edits = {(0, 0)}, set(), 0
    while True:
        following = set()
        for i, j in frontier:
            while i < len(a) and j < len(b) and a[i] == b[j]:
                i, j = i + 1, j + 1
            if (i, j) == (len(a), len(b)):
                return edits
            following |= {(i + 1, j), (i, j + 1), (i + 1, j + 1)}
        frontier = {(i, j) for i, j in following - seen if i <= len(a) and j <= len(b)}
        seen |= frontier
        edits += 1


def oracle(references: list[list[str]], hypotheses: list[list[str]]) -> float:
    return sum(fewest_edits(*pair) for pair in zip(references, hypotheses)) / sum(
        len(words) for words in references
    )


def repair(references: list[list[str]], hypotheses: list[list[str]]) -> tuple:
    return tuple(
        [[word.replace(" ", "-") or "-" for word in words] for words in sentences]
        for sentences in (references, hypotheses)
    )


def samples() -> Iterator[tuple]:
    yield (
        "one sentence",
        ([["the", "cat", "sat", "down"]], [["cat", "sang", "down"]]),
        "One deletion and one substitution, in four words.",
    )
    yield (
        "two sentences",
        ([["yes"], ["a", "red", "hat"]], [["Yes"], ["a", "red", "hat"]]),
        "One error in four words in all.",
    )
    yield "above 1", ([["no"]], [["oh", "no", "no"]]), "Two insertions, for one word."


def hidden(rng: Random) -> Iterator[tuple]:
    words = rng.choices(["the", "cat", "sat", "on", "a", "mat", "dog"], k=rng.randint(8, 20))
    few = words[: rng.randint(2, 5)]
    yield "the first word is missing", ([words], [words[1:]])
    yield "an empty hypothesis", ([words, few], [words, []])
    yield "an empty reference", ([words, []], [words, few])
    yield "two words change places", ([[*words, "big", "red"]], [[*words, "red", "big"]])
    yield "a word in the wrong sentence", ([words, few], [words[:-1], [words[-1], *few]])
    yield "punctuation", ([words], [[word + rng.choice(["", ".", ",", "?"]) for word in words]])


def probes(rng: Random) -> Iterator[tuple]:
    yield [["cat"]], [["cat."]]
