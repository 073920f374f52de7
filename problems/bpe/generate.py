from collections.abc import Iterator
from itertools import pairwise
from random import Random


def oracle(words: list[str], num_merges: int, new_words: list[str]) -> dict[str, list[list[str]]]:
    """Keeps the places where each word is cut. A merge removes cuts."""
    texts = [(word, list(range(len(word) + 1))) for word in words + new_words]

    def around(word: str, cuts: list[int], i: int) -> list[str]:
        return [word[cuts[i - 1] : cuts[i]], word[cuts[i] : cuts[i + 1]]]

    merges, known = [], texts[: len(words)]
    for _ in range(num_merges):
        pairs = sorted(around(w, cuts, i) for w, cuts in known for i in range(1, len(cuts) - 1))
        if not pairs:
            break
        merges.append(max(pairs, key=pairs.count))
        for word, cuts in texts:
            for i in range(1, len(word)):
                if i < len(cuts) - 1 and around(word, cuts, i) == merges[-1]:
                    del cuts[i]
    tokens = [[word[a:b] for a, b in pairwise(cuts)] for word, cuts in texts[len(words) :]]
    return {"merges": merges, "tokens": tokens}


def repair(words: list[str], num_merges: int, new_words: list[str]) -> tuple:
    words, new_words = ([word.replace(" ", ".") for word in each] for each in (words, new_words))
    return words, num_merges, new_words


def samples() -> Iterator[tuple]:
    yield (
        "two merges",
        (["low", "low", "lot"], 2, ["slow", "lot"]),
        "(l, o) occurs three times. After it, (lo, w) occurs twice.",
    )
    yield (
        "a tie",
        (["bc", "ab"], 5, ["abc"]),
        "(a, b) is smaller, so it comes first and takes the b. After two merges no pair is left.",
    )
    yield (
        "a run",
        (["aaa", "Ab"], 1, ["aaaaa"]),
        "(a, a) counts twice, and is merged from the left.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def spelt(letters: str, count: int) -> list[str]:
        return ["".join(rng.choices(letters, k=rng.randint(3, 10))) for _ in range(count)]

    yield "repeated words", (rng.choices(spelt("abcde", 4), k=16), 8, spelt("abcde", 4))
    yield "long runs of one letter", (spelt("aaaab", 6), 6, spelt("aaaaab", 5))
    yield "unseen characters", (spelt("abc", 8), 6, spelt("abcxé", 5))
    yield "the pairs run out", (spelt("abc", 1), 15, spelt("abc", 3))
    yield "punctuation", (spelt(".*\\(a", 8), 8, spelt(".*\\(a", 4))
    for _ in range(6):
        yield "ties between long tokens", (spelt("abc", 5), 15, spelt("abc", 5))
