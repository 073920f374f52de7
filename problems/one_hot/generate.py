from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from sklearn.preprocessing import OneHotEncoder

# Names that a hasty comparison or sort mixes up.
PALETTES = {
    "mixed case": ["a", "A", "b", "B", "c", "D"],
    "digits": ["1", "01", "1.0", "2", "10", "9"],
    "prefixes": ["a", "aa", "aaa", "ab", "b", "ba"],
    "spaces": ["a", " a", "a ", " ", "a b", "a_b"],
    "accented letters": ["e", "é", "z", "ñ", "n"],
    "names of missing values": ["None", "nan", "0", "NA"],
    "only the last letter differs": ["temperature1", "temperature2", "temperature3"],
}


def oracle(train: list[str], values: list[str]) -> list[list[int]]:
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False, dtype=int)
    encoder.fit([[category] for category in train])
    return encoder.transform([[value] for value in values]).tolist()


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    for name, palette in PALETTES.items():
        for unseen in 0, 1, len(palette) - 1:
            known = rng.sample(palette, len(palette) - unseen)
            yield name, (known * 2, rng.choices(palette, k=rng.randint(9, 20)) + palette)
    words = ["".join(rng.choices(ascii_lowercase, k=12)) for _ in range(60)]
    yield "nothing seen", (words[: rng.randint(2, 9)], words[50:])
    yield "largest, many categories", (rng.choices(words[:50], k=2000), rng.choices(words, k=500))


def probes(rng: Random) -> Iterator[tuple]:
    for palette in PALETTES.values():
        yield palette, palette
        for _ in range(4):
            yield rng.sample(palette, 2), rng.sample(palette, 3)
