import math
from collections.abc import Iterator
from random import Random


def oracle(candidate: list[str], references: list[list[str]], max_n: int) -> float:
    """The k-th occurrence of an n-gram matches if some reference has k of them."""

    def times(gram: list[str], words: list[str]) -> int:
        return sum(words[i : i + len(gram)] == gram for i in range(len(words)))

    c, score = len(candidate), 1.0
    for n in range(1, max_n + 1):
        matched = []
        for end in range(n, c + 1):
            gram = candidate[end - n : end]
            k = times(gram, candidate[:end])
            matched.append(any(times(gram, words) >= k for words in references))
        score *= (sum(matched) / len(matched)) ** (1 / max_n) if matched else 0
    r = min(sorted(len(words) for words in references), key=lambda length: abs(length - c))
    return score if c >= r else score * math.exp((c - r) / c)


def repair(candidate: list[str], references: list[list[str]], max_n: int) -> tuple:
    candidate, *references = (
        [word.replace(" ", "-") or "-" for word in words] for words in [candidate, *references]
    )
    return candidate, references, max_n


def samples() -> Iterator[tuple]:
    yield (
        "clipping",
        (["the"] * 4, [["the", "cat"], ["the", "dog", "the"]], 1),
        "No reference has the word more than twice, so 2 of 4 match.",
    )
    yield (
        "too short",
        (["the", "cat"], [["the", "cat", "sat", "down"]], 2),
        "Both precisions are 1, and the penalty is exp(1 - 4/2).",
    )
    yield (
        "one wrong word",
        (list("abcde"), [list("abcdx")]),
        "The precisions are 4/5, 3/4, 2/3 and 1/2. Their product is 0.2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    words = rng.choices(["the", "cat", "sat", "on", "a", "mat", "dog"], k=rng.randint(10, 18))
    cut = rng.randint(1, 4)
    yield "a repeated phrase", (words + words[: 4 + cut], [words, words[cut:]])
    yield (
        "two references equally close",
        ([*words, "x"], [words + ["y"] * (cut + 1), words[: len(words) + 1 - cut]]),
    )
    yield "the closest reference is not the shortest", (words, [words[:4], words + ["y"] * cut])
    yield "matches from several references", (words, [words[:7], words[6:]])
    yield "no long match", (words, [words[:3]])
    yield "fewer words than the longest n-gram", (words[:3], [words])
    yield "words that join up alike", ([*words, "ab", "c"], [[*words, "x", "a", "bc"]], 2)
    yield "punctuation", ([*words, "end."], [[*words, "end"]])


def probes(rng: Random) -> Iterator[tuple]:
    yield ["ab", "c"], [["a", "bc", "c"]], 2
    yield ["cat"], [["cat."]], 1
