from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer

Counts = list[list[int]]
Arguments = tuple[Counts]

LOPSIDED = [0, 1, 2, 256, 1000]  # 256 is zero in a byte


def oracle(counts: Counts) -> np.ndarray:
    return TfidfTransformer(norm="l2", smooth_idf=True).fit_transform(counts).toarray()


def samples() -> Iterator[tuple[str, Arguments, str]]:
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


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    for name, counts in tables(rng):
        yield name, (counts,)


def tables(rng: Random) -> Iterator[tuple[str, Counts]]:
    def draw(n: int, terms: int, filled: float = 0.5, highest: int = 9) -> Counts:
        def count() -> int:
            return rng.randint(1, highest) * (rng.random() < filled)

        return redraw(lambda: [[count() for _ in range(terms)] for _ in range(n)])

    yield "one document, one term", [[rng.randint(10, 1000)]]
    yield "one document", draw(1, 12)
    yield "one term", draw(14, 1)
    yield "only empty documents", draw(rng.randint(4, 9), 5, filled=0)
    yield "some empty documents", redraw(lambda: [[0] * 6, *draw(8, 6), [0] * 6])
    yield "unused terms", [[0, *row, 0] for row in draw(7, 5)]
    yield "every term in every document", draw(9, 7, filled=1)
    yield "identical documents", redraw(lambda: draw(1, 8) * 6)
    yield "counts of zero and one", draw(15, 10, highest=1)
    yield "large counts", draw(10, 8, highest=1000)
    yield "rare terms", draw(60, 20, filled=0.06)
    yield "as many terms as documents", draw(9, 9)
    yield "more terms than documents", draw(3, 40)
    yield "more documents than terms", draw(70, 3)
    yield "terms in nearly every document", draw(200, 3, filled=0.9, highest=2)
    yield "one term in every document", redraw(lambda: [[1, *row] for row in draw(200, 1, 0.02)])
    yield "small counts beside large ones", redraw(lambda: pick(rng, 6, 4, LOPSIDED))
    for number in range(1, 9):
        yield f"small counts {number}", draw(rng.randint(2, 5), 4, highest=2)
    for number in range(1, 17):
        shape = rng.randint(2, 25), rng.randint(2, 15)
        yield f"random {number}", draw(*shape, filled=rng.uniform(0.2, 0.8))
    yield "largest, sparse", draw(200, 50, filled=0.08)
    yield "largest, denser", draw(200, 50, filled=0.3, highest=5)


def probes(rng: Random) -> Iterator[Arguments]:
    for first, second in product(range(3), repeat=2):
        yield ([[first]],)
        yield ([[first, second]],)
        yield ([[first], [second]],)
    for choices in [0, 1], [0, 0, 1, 2, 3], LOPSIDED:
        for _ in range(44):
            n, terms = rng.randint(2, 4), rng.randint(2, 3)
            yield (redraw(partial(pick, rng, n, terms, choices)),)
    yield ([[1, 1]] + [[1, 0]] * 129,)  # more documents than a signed byte can count


def pick(rng: Random, n: int, terms: int, choices: list[int]) -> Counts:
    return [rng.choices(choices, k=terms) for _ in range(n)]


def redraw(make: Callable[[], Counts]) -> Counts:
    while not is_clear(counts := make()):
        pass
    return counts


def is_clear(counts: Counts) -> bool:
    """No weight is so near a rounding boundary that an epsilon of 1e-8 would push it over."""
    weights = oracle(counts)
    return np.array_equal(weights.round(4), (weights * (1 - 2e-8)).round(4))
