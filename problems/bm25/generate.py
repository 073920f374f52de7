import math
from collections import Counter
from collections.abc import Iterator
from random import Random


def oracle(query: list[str], documents: list[list[str]], k1: float, b: float) -> list[float]:
    mean = math.fsum(map(len, documents)) / len(documents)
    held = Counter(word for words in documents for word in set(words))

    def term(word: str, words: list[str]) -> float:
        saturation = (k1 + 1) / (
            1 + k1 * ((1 - b) * mean + b * len(words)) / mean / words.count(word)
        )
        return saturation * math.log((len(documents) + 1) / (held[word] + 0.5))

    return [math.fsum(term(word, words) for word in query if word in words) for words in documents]


def repair(query: list[str], documents: list[list[str]], k1: float, b: float) -> tuple:
    query, *documents = (
        [word.replace(" ", "-") or "-" for word in words] for words in [query, *documents]
    )
    return query, documents, k1, b


def samples() -> Iterator[tuple]:
    yield (
        "one match",
        (["cat"], [["a", "cat"], ["a", "dog"]]),
        "The idf is log 2, and one occurrence in a document of mean length counts as 1.",
    )
    yield (
        "repeats count for less",
        (["cat"], [["cat"] * 3, ["cat"], ["dog"]], 1, 0),
        "The idf is log 1.6 = 0.470. Three occurrences count as 1.5.",
    )
    yield (
        "the shorter document wins",
        (["cat", "eel"], [["cat"], ["a", "big", "cat"]], 1, 1),
        "The idf is log 1.2 = 0.182, and the fractions are 2/1.5 and 2/2.5.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    vocabulary = ["the", "cat", "cats", "sat", "on", "a", "mat", "dog"]
    documents = [rng.choices(vocabulary, k=rng.randint(2, 15)) for _ in range(rng.randint(5, 10))]
    word = documents[0][0]
    yield "a repeated word in the query", ([word, "dog", word], documents)
    yield "an unknown word", (["zebra", word], documents)
    yield "a word in every document", (["and"], [[*words, "and"] for words in documents])
    yield "a word in another case", ([word, word.upper()], documents)
    yield (
        "a word in all of many documents",
        ([word], [[word, *rng.choice(documents)] for _ in range(30)]),
    )
    yield "punctuation", ([word], [*documents, [word + ".", word + ","]])


def probes(rng: Random) -> Iterator[tuple]:
    yield ["a"], [["a"]] * 30
    yield ["cat"], [["cat."]]
