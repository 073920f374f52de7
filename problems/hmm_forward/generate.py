from collections.abc import Iterator
from decimal import Decimal
from random import Random

import numpy as np


def oracle(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> float:
    """The backward algorithm, in decimals, which do not underflow."""
    start, transition, emission = map(np.frompyfunc(Decimal, 1, 1), (start, transition, emission))
    rest = emission[:, observations[-1]]
    for symbol in observations[-2::-1]:
        rest = emission[:, symbol] * (transition @ rest)
    return float((start @ rest).ln())


def shares(weights: np.ndarray) -> np.ndarray:
    weights = weights + (weights.sum(-1, keepdims=True) == 0)
    return weights / weights.sum(-1, keepdims=True)


def repair(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> tuple:
    symbols = [symbol % emission.shape[1] for symbol in observations]
    return shares(start), shares(transition), shares(emission), symbols


def samples() -> Iterator[tuple]:
    model = ([0.5, 0.5], [[1, 0], [0.5, 0.5]], [[0.5, 0.5], [0, 1]])
    yield "one symbol", (*model, [1]), "The probability is 0.5 × 0.5 + 0.5 × 1 = 0.75."
    yield "two symbols", (*model, [1, 0]), "Two paths can do it, each with probability 0.125."
    yield (
        "impossible",
        ([1, 0], [[0, 1], [1, 0]], [[1, 0], [0, 1]], [0, 0]),
        "The model must alternate.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))
    s = rng.randint(3, 5)
    start, moves, emission = (shares(noise.uniform(0.3, 1, shape)) for shape in (s, (s, s), (s, 8)))
    short = rng.choices(range(8), k=rng.randint(8, 20))
    yield "a long sequence", (start, moves, emission, rng.choices(range(8), k=400))
    yield "a left-to-right model", (np.eye(s)[0], shares(np.triu(moves)), emission, short)
    yield "states that never change", (start, np.eye(s), emission, short)
    yield (
        "a symbol that no state emits",
        (start, moves, shares(emission * (np.arange(8) != short[3])), short),
    )
    rotated = np.array([np.roll(start, i) for i in range(s)])
    yield (
        "rows and columns that both add up to 1",
        (start, rotated, rotated, rng.choices(range(s), k=12)),
    )


def probes(rng: Random) -> Iterator[tuple]:
    for n in (56, 58, 60):
        yield [1], [[1]], [[1e-6, 1 - 1e-6]], [0] * n
    rotated = [np.roll([0.5, 0.375, 0.125], i).tolist() for i in range(3)]
    yield [1, 0, 0], rotated, rotated, [1, 2]
