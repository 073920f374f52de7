from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer

Counts = list[list[int]]


def oracle(counts: Counts) -> np.ndarray:
    return TfidfTransformer(norm="l2", smooth_idf=True).fit_transform(counts).toarray()


def repair(counts: Counts) -> tuple:
    """Many different documents become fewer, each twice over, which is smaller on disk."""
    if len(set(map(tuple, counts))) > 100:
        counts = [counts[index // 2] for index in range(len(counts))]
    return (counts,)


def samples() -> Iterator[tuple]:
    yield (
        "a common term and two rare ones",
        ([[1, 1, 0], [2, 0, 1]],),
        "The first term is in both documents, so its idf is 1. The others have ln(3 / 2) + 1 = "
        "1.4055. The first row becomes [1, 1.4055, 0], and is divided by its length, 1.7249.",
    )
    yield (
        "one document",
        ([[3, 0, 4]],),
        "Both terms that occur have an idf of 1, and the row's length is 5.",
    )
    yield (
        "an empty document",
        ([[4, 1], [0, 0], [0, 6]],),
        "With n = 3, the idf values are ln(4 / 2) + 1 and ln(4 / 3) + 1. The empty row stays zero.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def table(filled: float = 0.5, highest: int = 9, n: int = 0) -> Counts:
        rows = range(n or rng.randint(5, 12))
        return [[rng.randint(1, highest) * (rng.random() < filled) for _ in range(6)] for _ in rows]

    yield "one document", (table(0.9, n=1),)
    yield "some empty documents", ([[0] * 6, *table(), [0] * 6],)
    yield "unused terms", ([[0, *row, 0] for row in table()],)
    yield "every term in every document", (table(1),)
    yield "rare terms", (table(0.06, n=60),)
    yield "small counts beside large ones", ([[1, 256, *row] for row in table(highest=1000)],)
    yield "terms in nearly every document", (table(0.9, n=5) * 40,)
