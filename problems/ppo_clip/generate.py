import math
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(
    log_probs: np.ndarray, old_log_probs: np.ndarray, advantages: np.ndarray, epsilon: float
) -> float:
    objectives = []
    for new, old, advantage in zip(log_probs, old_log_probs, advantages):
        ratio = math.exp(new - old)
        counted = min(ratio, 1 + epsilon) if advantage > 0 else max(ratio, 1 - epsilon)
        objectives.append(counted * advantage)
    return -math.fsum(objectives) / len(objectives)


def samples() -> Iterator[tuple]:
    yield (
        "an unchanged policy",
        ([-1, -2], [-1, -2], [3, -1]),
        "Both ratios are 1, and the mean advantage is 1.",
    )
    yield (
        "a good action became likelier",
        ([-1], [-2], [2]),
        "The ratio is 2.718, but only 1.2 counts.",
    )
    yield (
        "a bad action became likelier",
        ([-1], [-2], [-2]),
        "The unclipped term is the smaller, so all of 2.718 counts.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n = rng.randint(4, 12)
    old, sizes, moves = normal(n) - 5, abs(normal(n)) + 0.1, abs(normal(n)) + 0.3
    yield "ratios inside the range", (old + 0.05 * normal(n), old, normal(n))
    yield "good actions, now likelier", (old + moves, old, sizes)
    yield "good actions, now less likely", (old - moves, old, sizes)
    yield "bad actions, now likelier", (old + moves, old, -sizes)
    yield "bad actions, now less likely", (old - moves, old, -sizes)
