from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(sequences: list[list[int]], max_length: int, pad_id: int, side: str) -> tuple:
    width = min(max_length, max(map(len, sequences)))

    def padded(items: list, filler: int) -> list:
        gap = [filler] * (width - len(items))
        return (gap + items if side == "left" else items + gap)[:width]

    ids = [padded(sequence, pad_id) for sequence in sequences]
    mask = [padded([True] * len(sequence), False) for sequence in sequences]
    return np.array(ids, np.int64), np.array(mask, bool)


def samples() -> Iterator[tuple]:
    yield (
        "padding on the right",
        ([[5, 6, 7], [8]], 10),
        "The longest sequence has three tokens, so there are three columns.",
    )
    yield (
        "cut, and padded on the left",
        ([[5, 6, 7], [8]], 2, -1, "left"),
        "The first sequence loses its 7.",
    )
    yield "a real zero", ([[0, 4], []], 5), "The first 0 is a token, and the mask says so."


def hidden(rng: Random) -> Iterator[tuple]:
    def tokens(*lengths: int) -> list[list[int]]:
        return [rng.choices(range(5), k=length) for length in lengths]

    for side in ("right", "left"):
        yield "tokens that equal the padding", (tokens(9, 4, 7), 20, rng.randrange(5), side)
        yield "an empty sequence", (tokens(3, 0, rng.randint(4, 8)), 6, -100, side)
        yield "all are empty", (tokens(*[0] * rng.randint(7, 20)), 4, 1, side)
        yield "lengths around the limit", (tokens(5, 6, 7, 12), 6, 9, side)
