from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np
from scipy.special import softmax

Matrix = list[list[float]]
Arguments = tuple[Matrix]
LIMIT = 100_000


def oracle(logits: Matrix) -> Matrix:
    return softmax(logits, axis=1).tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "one row",
        ([[2, 1, 0]],),
        "The exponentials are 7.389, 2.718 and 1. Each is divided by their total, 11.107.",
    )
    yield (
        "each row on its own",
        ([[3, 3], [0, 1], [-20, 20]],),
        "Equal logits share equally. In the last row, the first probability rounds to zero.",
    )
    yield (
        "large logits",
        ([[1002, 1001, 1000]],),
        "These differ from each other as in the first example, so the answer is the same.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    def levels(count: int, low: int = -90_000, high: int = 90_000) -> list[int]:
        return [rng.randint(low, high) for _ in range(count)]

    yield "one logit", draw(rng, [0], 1)
    yield "one class", draw(rng, levels(7), 1)
    yield "one row", draw(rng, [0], 11)
    yield "two classes", draw(rng, [0] * 9, 2)
    yield "square matrix", draw(rng, levels(5, -9, 9), 5)
    yield "all zero", draw(rng, [0] * 3, 7, spread=0)
    yield "equal logits", draw(rng, levels(4, -50, 50), 6, spread=0)
    yield "equal large logits", draw(rng, levels(4), 9, spread=0)
    yield "nearly equal logits", draw(rng, [0] * 4, 6, spread=0.05)
    yield "all negative", draw(rng, levels(5, -30, -10), 4)
    yield "repeated maximum", ([row + [max(row)] * 2 for row in draw(rng, [0] * 4, 3)[0]],)
    yield "only the total overflows", draw(rng, [709] * 3, 12, spread=0.5)
    yield "large logits", draw(rng, levels(1, 800) * 4, 5)
    yield "very negative logits", draw(rng, levels(1, high=-800) * 4, 5)
    yield "at the edge of underflow", draw(rng, [-742] * 4, 5, spread=2)
    yield "rows far apart", draw(rng, [*levels(2, 800), 0, *levels(2, high=-800)], 6)
    yield "wide rows", draw(rng, [0] * 6, 8, spread=LIMIT)
    yield "one masked class", ([[*row, -LIMIT] for row in draw(rng, [0] * 4, 5)[0]],)
    yield "extreme logits", ([rng.sample([LIMIT, LIMIT - 1, 0, -LIMIT], 4) for _ in range(3)],)
    for number in range(1, 13):
        reach = 20 if number <= 8 else 5000
        rows = levels(rng.randint(2, 12), -reach, reach)
        yield f"random {number}", draw(rng, rows, rng.randint(2, 12))
    yield "largest", draw(rng, [0] * 100, 20)
    yield "largest, rows far apart", draw(rng, levels(100), 20)
    yield "at both limits", draw(rng, [3 - LIMIT, LIMIT - 3], 4, spread=3)
    yield "many small terms count", ([[0, *[-gap] * 19] for gap in (8, 10, 12, 12.5)],)
    yield "rows that add up to one", ([rng.sample([0.5, 0.25, 0.25, 0], 4) for _ in range(3)],)
    yield "barely different logits", draw(rng, levels(4, 50_000), 2, spread=0.02)
    for number, (rows, columns) in enumerate(product((1, 2, 3), (2, 3)), start=1):
        yield f"tiny {number}", ([rng.choices([0, 1, -1], k=columns) for _ in range(rows)],)


def probes(rng: Random) -> Iterator[Arguments]:
    for size in (1, 2, 3):
        for row in product([0, 1, -2], repeat=size):
            yield ([list(row)],)
    for rows, columns in product((1, 2, 3), repeat=2):
        for _ in range(5):
            yield ([rng.choices(range(-3, 6), k=columns) for _ in range(rows)],)
    for levels in ([1000], [-1000], [5000], [-5000], [0, 1000], [-1000, 0], [1000, -1000]):
        for columns in (1, 2, 2, 3, 3):
            yield ([[level + step for step in rng.sample(range(4), columns)] for level in levels],)
    for row in ([0, 2000], [2000, 0], [-2000, 0, 1], [-LIMIT, LIMIT], [1000, 1000], [0.5, 0.25]):
        yield ([row],)
    for row in ([-LIMIT, 1 - LIMIT], [90_000.01, 90_000.02], [0.75, 0.25], [0, *[-12] * 19]):
        yield ([row],)


def draw(rng: Random, levels: Sequence[int], classes: int, spread: float = 4) -> Arguments:
    """One row around each level, drawn again if an epsilon of 1e-8 could tip its rounding."""
    rows: Matrix = []
    while len(rows) < len(levels):
        row = [round(levels[len(rows)] + rng.uniform(-spread, spread), 2) for _ in range(classes)]
        if np.all(abs(softmax(row) % 1e-4 - 5e-5) > 2e-8):
            rows.append(row)
    return (rows,)
