from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np


def oracle(table: np.ndarray, width: int, eos: int) -> list[tuple[list[int], float]]:
    """Keeps a set of sequences, and scores each afresh from the table."""

    def score(tokens: tuple) -> float:
        return float(sum(table[t, a, b] for t, (a, b) in enumerate(pairwise((0, *tokens)))))

    beam = [()]
    for _ in table:
        pool = {old if eos in old else (*old, new) for old in beam for new in range(table.shape[1])}
        beam = sorted(sorted(pool), key=score, reverse=True)[:width]
    return [(list(tokens), score(tokens)) for tokens in beam]


def repair(table: np.ndarray, width: int, eos: int) -> tuple:
    return table, width, eos % table.shape[1]


def samples() -> Iterator[tuple]:
    table = [[[-1, -2, -9]] * 3, [[-4, -5, -6], [-3, -7, -1], [-9, -9, -9]]]
    yield "greedy", (table, 1, 2), "Token 0 is the best start, but it leads nowhere good."
    yield (
        "a wider beam",
        (table, 2, 2),
        "[1, 2] scores -3. Then [0, 0] and [1, 0] tie at -5, and the smaller list wins.",
    )
    yield (
        "an early end",
        ([[[-1, -2]] * 2] * 3, 2, 1),
        "[1] is finished at -2, and keeps its place while [0, 0, 0] sinks to -3.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))
    for _ in range(3):
        v = rng.randint(3, 5)
        table = np.log(noise.dirichlet([3] * v, (rng.randint(4, 7), v))).clip(-10, 0)
        eos = rng.randrange(v)
        is_eos = np.arange(v) == eos
        yield "a width of 1", (table, 1, eos)
        yield "everything ends early", (table - 5 * ~is_eos, 3, eos)
        yield "nothing ends", (table - 10 * is_eos, 2, eos)
        yield "more places than tokens", (table, 6, eos)
        yield "equal scores", (-noise.integers(1, 4, table.shape) / 2, 4, eos)


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(12):
        table = -np.reshape(rng.choices([1.0, 2.0], k=12), (3, 2, 2))
        yield table, rng.randint(2, 3), rng.randrange(2)
    yield [[[-1 - 2**-18, -1]] * 2], 1, 0
