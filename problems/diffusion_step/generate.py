import math
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(
    x: np.ndarray, predicted: np.ndarray, betas: np.ndarray, t: int, noise: np.ndarray
) -> np.ndarray:
    """Estimates the clean sample, then conditions the forward process's Gaussians on x."""
    signal, spread = 1.0, 0.0
    for beta in betas[:t]:
        signal, spread = signal * math.sqrt(1 - beta), spread * (1 - beta) + beta
    kept = math.sqrt(1 - betas[t])
    total = kept**2 * spread + betas[t]
    prior = signal * (x - math.sqrt(total) * predicted) / (signal * kept)
    gain = kept * spread / total
    return prior + gain * (x - kept * prior) + math.sqrt(spread * (1 - gain * kept)) * noise


def repair(
    x: np.ndarray, predicted: np.ndarray, betas: np.ndarray, t: int, noise: np.ndarray
) -> tuple:
    return x, predicted, betas, t % len(betas), noise


def samples() -> Iterator[tuple]:
    yield (
        "the last step back",
        ([[1.4]], [[1]], [0.36, 0.5], 0, [[3]]),
        "The mean is (1.4 - 0.6) / 0.8, and the noise is not used.",
    )
    yield (
        "the mean alone",
        ([[2]], [[1]], [0.4375, 0.36], 1, [[0]]),
        "A is 0.36, so the mean is (2 - 0.36 / 0.8) / 0.8.",
    )
    yield (
        "the noise alone",
        ([[0]], [[0]], [0.5, 0.5], 1, [[1]]),
        "B is 0.5 and A is 0.25, so the variance is 1/3.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    shape, steps = (rng.randint(2, 4), rng.randint(2, 6)), rng.randint(50, 100)
    x, predicted, fresh = normal(*shape), normal(*shape), normal(*shape)
    betas = np.linspace(1e-4, 0.02, steps)
    yield "the first step back", (x, predicted, betas, steps - 1, fresh)
    yield "a step in the middle", (x, predicted, betas, rng.randint(10, 40), fresh)
    yield "the last step but one", (x, predicted, betas, 1, fresh)
    yield "no noise at the end", (x, predicted, betas, 0, fresh)
