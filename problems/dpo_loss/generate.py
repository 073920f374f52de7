from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import log_expit


def oracle(
    chosen: np.ndarray,
    rejected: np.ndarray,
    ref_chosen: np.ndarray,
    ref_rejected: np.ndarray,
    beta: float,
) -> float:
    rewards = beta * (np.array([chosen, rejected]) - [ref_chosen, ref_rejected])
    return -float(log_expit(rewards[0] - rewards[1]).mean())


def samples() -> Iterator[tuple]:
    yield (
        "before training",
        ([-3], [-5], [-3], [-5]),
        "The policy is the reference, so the loss is log 2.",
    )
    yield (
        "two pairs",
        ([-1, -4], [-6, -2], [-3, -3], [-4, -3], 0.5),
        "The margins are 2 and -1, and the losses 0.127 and 1.313.",
    )
    yield (
        "a very wrong policy",
        ([-1001], [-1], [-1], [-1], 1),
        "The margin is -1000, and the loss 1000.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n = rng.randint(4, 12)
    good, bad = 20 * normal(n) - 100, 20 * normal(n) - 100
    yield "early in training", (good + normal(n), bad + normal(n), good, bad)
    yield "both answers became less likely", (good - 5, bad - rng.uniform(6, 20), good, bad)
    yield "long answers", (good - 1500, bad - 1500, good - 1500 + normal(n), bad - 1500, 0.5)
    yield "margins far below zero", (good - rng.uniform(900, 1500), bad, good, bad, 1)
    yield (
        "margins far above zero",
        (good, bad - 1500 * (np.arange(n) > 0), good + normal(n), bad, 1),
    )
