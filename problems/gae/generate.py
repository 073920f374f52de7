from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(
    rewards: np.ndarray, values: np.ndarray, dones: np.ndarray, gamma: float, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    """The lambda-return as it is defined: a weighted mean of the k-step returns."""
    returns = np.zeros(len(rewards))
    for t in range(len(rewards)):
        earned, discount, weight = 0.0, 1.0, 1.0
        for k in range(t, len(rewards)):
            earned += discount * rewards[k]
            discount *= gamma
            estimate = earned if dones[k] else earned + discount * values[k + 1]
            if dones[k] or k == len(rewards) - 1:
                returns[t] += weight * estimate
                break
            returns[t] += weight * (1 - lam) * estimate
            weight *= lam
    return returns - values[:-1], returns


def samples() -> Iterator[tuple]:
    yield "one step", ([1], [2, 6], [False], 0.5, 0.9), "The error is 1 + 0.5 × 6 - 2 = 2."
    yield (
        "a late reward",
        ([0, 0, 8], [0, 0, 0, 0], [False] * 3, 1, 0.5),
        "Each step back halves the credit.",
    )
    yield (
        "two episodes",
        ([1, 4], [3, 2, 10], [True, False], 0.5, 1),
        "Step 0 ends its episode, so it sees neither the value 2 nor the advantage 7.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n = rng.randint(10, 30)
    steps, settings = np.arange(n), (0.99, 0.95)
    rewards, values = normal(n), normal(n + 1)
    yield "an unfinished episode", (rewards, values, steps < 0, *settings)
    yield "the last step ends the episode", (rewards, values, steps == n - 1, *settings)
    yield "several episodes", (rewards, values, steps % 4 == 2, *settings)
    yield "lambda is 0", (rewards, values, steps == 5, 0.9, 0)
    yield "lambda is 1", (rewards, values, steps == 5, 0.9, 1)
    large = rng.choice([-1, 1]) * (95 + normal(120))
    yield "a long episode of large rewards", (large, normal(121), [False] * 120, 1, 1)


def probes(rng: Random) -> Iterator[tuple]:
    for reward in -100, 100:
        yield [reward] * 12, [0] * 13, [False] * 12, 1, 1
