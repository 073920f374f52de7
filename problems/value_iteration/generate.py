import math
from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np


def oracle(
    transitions: np.ndarray, rewards: np.ndarray, terminal: np.ndarray, gamma: float, sweeps: int
) -> np.ndarray:
    """Expectimax: the most that can be expected from a state with so many moves left."""
    chances, earned = transitions.tolist(), rewards.tolist()

    @cache
    def best(state: int, moves: int) -> float:
        if moves == 0 or terminal[state]:
            return 0.0
        later = [gamma * best(other, moves - 1) for other in range(len(chances))]
        return max(
            math.fsum(p * (r + v) for p, r, v in zip(*action, later))
            for action in zip(chances[state], earned[state])
        )

    return np.array([best(state, sweeps) for state in range(len(chances))])


def repair(
    transitions: np.ndarray, rewards: np.ndarray, terminal: np.ndarray, gamma: float, sweeps: int
) -> tuple:
    weights = transitions + (transitions.sum(2, keepdims=True) == 0)
    return weights / weights.sum(2, keepdims=True), rewards, terminal, gamma, sweeps


def samples() -> Iterator[tuple]:
    yield (
        "a steady income",
        ([[[1]]], [[[4]]], [False], 0.5, 3),
        "Three sweeps see three rewards: 4 + 2 + 1.",
    )
    yield (
        "take it or wait",
        ([[[1, 0], [0, 1]]] * 2, [[[1, 0], [0, 3]]] * 2, [False, True], 1, 2),
        "Leaving earns 3. With two moves it is better to earn 1 first.",
    )
    yield (
        "old values only",
        ([[[1, 0]]] * 2, [[[2, 0]], [[-1, 0]]], [False, False], 1, 1),
        "State 1 leads to state 0, whose value before the sweep was 0.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    s = rng.randint(4, 7)
    moves, rewards, states = noise.dirichlet([1] * s, (s, 2)), normal(s, 2, s), np.arange(s)
    corridor = np.eye(s)[np.clip(states[:, None] + [-1, 1], 0, s - 1)]
    yield "a corridor", (corridor, (rewards + 5) * (states == 0), states == 0, 0.9, 2)
    yield "only costs", (moves, rewards - 3, states == 1, 0.9, 10)
    yield "no discount and no end", (moves, rewards, states < 0, 1, 40)
    yield "terminal states with rewards of their own", (moves, rewards + 3, states % 2 == 0, 0.9, 5)


def probes(rng: Random) -> Iterator[tuple]:
    yield np.eye(3)[:, None], np.ones((3, 1, 3)), [False] * 3, 0.5, 2
