from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_lowercase

from sklearn.preprocessing import OneHotEncoder

Arguments = tuple[list[str], list[str]]

PALETTES = [
    ["a", "b"],
    ["a", "b", "c"],
    ["cat", "dog", "fox", "owl"],
    ["a", "B", "c", "D"],
    ["a", "A", "b"],
    ["2", "10", "1"],
    ["1", "01", "1.0"],
    ["a", "aa", "aaa"],
    ["a", "b", "ab", "ba"],
    ["a", " a", "a ", " "],
    ["a b", "a,b", "a_b", "a"],
    ["e", "é", "z"],
    ["None", "nan", "0"],
    ["temperature1", "temperature2"],
]


def oracle(train: list[str], values: list[str]) -> list[list[int]]:
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False, dtype=int)
    encoder.fit([[category] for category in train])
    return encoder.transform([[value] for value in values]).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "three colours",
        (["red", "green", "blue", "green"], ["green", "red"]),
        "The columns are blue, green and red.",
    )
    yield (
        "an unseen category",
        (["tram", "bus"], ["bus", "ferry", "tram"]),
        "The columns are bus and tram. There was no ferry in `train`, so its row is all zeros.",
    )
    yield (
        "capitals come first",
        (["oak", "Pine", "elm"], ["Pine", "pine", "oak"]),
        'The columns are Pine, elm and oak. `"pine"` is not `"Pine"`, so it is unseen.',
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def words(count: int, letters: str = ascii_lowercase, shortest: int = 3) -> list[str]:
        found: set[str] = set()
        while len(found) < count:
            found.add("".join(rng.choices(letters, k=rng.randint(shortest, 12))))
        return rng.sample(sorted(found), count)

    pool = words(12)
    yield "one sample, seen", (pool[:1], pool[:1])
    yield "one sample, unseen", (pool[1:2], pool[2:3])
    yield "one category", draw(rng, pool[:2], 1, 9, 12)
    yield "two categories", draw(rng, pool[:2], 2, 15, 10)
    yield "one value", draw(rng, pool, 12, 30, 1)
    yield "nothing seen", (pool[:5], pool[5:])
    yield "some unseen", draw(rng, pool, 6, 20, 30)
    yield "the training data itself", (pool * 2, pool * 2)
    yield "already sorted", (sorted(pool), pool)
    yield "sorted backwards", (sorted(pool, reverse=True), pool)
    yield "categories that no value uses", (pool, rng.choices(pool[:2], k=9))
    yield "mixed case", draw(rng, [*pool, *map(str.title, pool)], 16, 40, 40)
    yield "unseen but for case", (pool[:4], [*map(str.upper, pool[:4]), pool[0]])
    yield "digits", draw(rng, [str(number) for number in range(1, 25)], 18, 40, 30)
    yield "prefixes", draw(rng, [pool[0][0] * size for size in range(1, 9)], 5, 15, 20)
    spaced = [form.format(word[:4]) for word in pool[:3] for form in ("{}", " {}", "{} ")]
    yield "spaces", draw(rng, spaced, 7, 20, 30)
    yield "accented letters", draw(rng, words(10, "aeézñü"), 8, 20, 20)
    stems = [word[:3] for word in pool[:4]]
    longer = [stem + rng.choice(ascii_lowercase) for stem in stems]
    yield "values that extend a category", (stems, longer + stems)
    yield "categories that extend a value", (longer, stems)
    stem = words(1, shortest=12)[0][:11]
    yield "only the last letter differs", draw(rng, [stem + end for end in "abcde"], 4, 9, 15)
    yield "one common category, one rare", (pool[:1] * 512 + pool[1:2], pool[:3])
    for number, palette in enumerate(PALETTES, 1):
        train, values = draw(rng, palette, len(palette), 8, 4)
        yield f"short names {number}", (train, values + palette)
        yield f"short names {number}, one category", (train[:1] * 4, palette)
    for number in range(1, 14):
        known = rng.randint(2, 25)
        names = words(known + rng.randint(0, 4))
        yield f"random {number}", draw(rng, names, known, rng.randint(25, 90), rng.randint(2, 50))
    yield "largest", draw(rng, words(50, shortest=12), 50, 2000, 500)
    yield "largest, many unseen", draw(rng, words(100), 50, 2000, 500)


def probes(rng: Random) -> Iterator[Arguments]:
    yield ["cat"], ["cats"]
    yield ["cats"], ["cat"]
    yield ["a"] * 256 + ["b"], ["a", "b"]
    for palette in PALETTES:
        for _ in range(14):
            known = rng.randint(1, len(palette))
            yield draw(rng, palette, known, known + rng.randint(0, 2), rng.randint(1, 3))


def draw(rng: Random, names: Sequence[str], known: int, n: int, m: int) -> Arguments:
    """Exactly `known` of the names occur in training. Any of them may be a value."""
    categories = rng.sample(names, known)
    train = categories + rng.choices(categories, k=n - known)
    return rng.sample(train, n), rng.choices(names, k=m)
