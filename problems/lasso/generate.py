from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(
    x: np.ndarray, targets: np.ndarray, alpha: float, sweeps: int
) -> tuple[np.ndarray, float]:
    # Each update is a proximal gradient step on one weight, from the covariances alone.
    covariances = np.cov(x, targets[:, None], rowvar=False, bias=True) if len(x) > 1 else None
    weights = np.zeros(x.shape[1])
    for j in np.tile(np.flatnonzero(np.ptp(x, axis=0)), sweeps):
        free = weights[j] - covariances[j] @ np.append(weights, -1) / covariances[j, j]
        weights[j] = free - np.clip(free, -alpha / covariances[j, j], alpha / covariances[j, j])
    return weights, float(np.mean(targets - x @ weights))


def samples() -> Iterator[tuple]:
    yield (
        "one feature",
        ([[0], [2]], [1, 5], 0.5, 1),
        "The centred feature is (-1, 1), and the slope without a penalty is 2. "
        "The penalty takes 0.5 off.",
    )
    yield (
        "a weak feature",
        ([[1, 1], [1, -1], [-1, 1], [-1, -1]], [3.5, 2.5, -2.5, -3.5], 1, 3),
        "The slopes would be 3 and 0.5. The second is below alpha, and becomes exactly 0.",
    )
    yield (
        "a repeated feature",
        ([[0, 0], [2, 2]], [1, 5], 0.5, 2),
        "The first copy takes all the weight, and leaves too little for the second.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(12, 30)
    x, noise = table(rng, n, 3), table(rng, n, 1, reach=1)[:, 0]
    targets = (x @ [2, -3, 0] + noise + 20).round(2)
    yield "a useless feature", (x, targets, 0.6, 20)
    yield "a constant feature", (np.insert(x, 1, 0.1, axis=1), targets, 0.1, 5)
    yield "features far from zero", (x + 90, targets, 0.1, 5)
    yield "more features than samples", (table(rng, 4, 8), targets[:4], 0.05, 20)
    twins = np.column_stack([x[:, 0] + noise / 4, x])
    yield "similar features, not yet settled", (twins, targets, 0.1, 4)
    yield (
        "a weight that returns to zero",
        (np.column_stack([x[:, 0] - x[:, 1], x]), 2 * x[:, 0] + noise / 9, 0.5, 20),
    )
    yield "a feature on a small scale", (x * [0.001, 1, 1], targets, 0.001, 5)


def probes(rng: Random) -> Iterator[tuple]:
    yield [[-0.001], [0.001]], [-50, 50], 0.01, 1


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
