from collections.abc import Iterator
from decimal import Decimal
from random import Random

import numpy as np


def oracle(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> list[int]:
    """From the last symbol back, in decimals, which do not underflow."""
    start, transition, emission = map(np.frompyfunc(Decimal, 1, 1), (start, transition, emission))
    rests = [emission[:, observations[-1]]]
    for symbol in observations[-2::-1]:
        rests.append(emission[:, symbol] * (transition * rests[-1]).max(axis=1))
    path = []
    for rest in reversed(rests):
        path.append(int(np.argmax(rest * (transition[path[-1]] if path else start))))
    return path


def shares(weights: np.ndarray) -> np.ndarray:
    weights = weights + (weights.sum(-1, keepdims=True) == 0)
    return weights / weights.sum(-1, keepdims=True)


def possible(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> list[int]:
    """The observations, with another symbol wherever no path could emit theirs."""
    reached, moves, emits, symbols = start > 0, transition > 0, emission > 0, []
    for symbol in observations:
        allowed = reached @ emits
        symbols.append(symbol if allowed[symbol] else int(allowed.argmax()))
        reached = (reached & emits[:, symbols[-1]]) @ moves
    return symbols


def repair(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> tuple:
    model = shares(start), shares(transition), shares(emission)
    return *model, possible(*model, [symbol % emission.shape[1] for symbol in observations])


def promise(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> bool:
    return possible(start, transition, emission, observations) == observations


def samples() -> Iterator[tuple]:
    emission = [[0.75, 0.25], [0.25, 0.75]]
    yield (
        "no memory",
        ([0.5, 0.5], [[0.5, 0.5]] * 2, emission, [0, 1, 1]),
        "All moves are alike, so each symbol picks its own state.",
    )
    yield (
        "sticky states",
        ([0.5, 0.5], [[0.9, 0.1], [0.1, 0.9]], emission, [0, 1, 0]),
        "One odd symbol is likelier than two changes of state.",
    )
    yield (
        "hindsight",
        ([0.5, 0.5], [[1, 0], [0, 1]], emission, [0, 1, 1]),
        "The state never changes, and the later symbols outvote the first.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))
    s = rng.randint(3, 5)
    start, moves, emission = (shares(noise.uniform(0.1, 1, shape)) for shape in (s, (s, s), (s, 8)))
    short = rng.choices(range(8), k=rng.randint(8, 20))
    yield "a long sequence", (start, moves, emission, rng.choices(range(8), k=300))
    yield "a left-to-right model", (np.eye(s)[0], shares(np.triu(moves)), emission, short)
    yield "states in a cycle", (start, np.roll(np.eye(s), 1, axis=1), emission, short)
    yield (
        "several best paths",
        (shares(np.ones(s)), shares(1 - np.eye(s)), np.full((s, 8), 0.125), short),
    )
    yield (
        "the least likely start wins in the end",
        late_winner(rng.sample(range(5), 5), rng.randint(4, 12)),
    )


def probes(rng: Random) -> Iterator[tuple]:
    for n in (56, 58, 60):
        yield [0.5, 0.5], [[0.5, 0.5]] * 2, [[1e-6, 1 - 1e-6], [2e-6, 1 - 2e-6]], [0] * n
    yield late_winner(list(range(5)), 1)


def late_winner(order: list[int], wait: int) -> tuple:
    """No state ever changes, and only the one that starts last can emit the final symbol."""
    start = np.array([0.3, 0.25, 0.2, 0.15, 0.1])
    emission = np.array([[1, 0]] * 4 + [[0.5, 0.5]])
    return start[order], np.eye(5), emission[order], [0] * wait + [1]
