from collections.abc import Iterator
from random import Random

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF


def oracle(
    x: np.ndarray,
    targets: np.ndarray,
    queries: np.ndarray,
    length_scale: float,
    signal_variance: float,
    noise_variance: float,
) -> tuple[np.ndarray, np.ndarray]:
    kernel = signal_variance * RBF(length_scale)
    model = GaussianProcessRegressor(kernel, alpha=noise_variance, optimizer=None).fit(x, targets)
    means, deviations = model.predict(queries, return_std=True)
    return means, deviations**2


def samples() -> Iterator[tuple]:
    yield (
        "one observation",
        ([[0]], [4], [[0], [10]], 1, 3, 1),
        "At 0, the mean is 3/4 of the target, and the variance is 3 - 9/4. "
        "Far away, the prior is left.",
    )
    yield (
        "observed twice",
        ([[0], [0]], [2, 4], [[0]], 1, 1, 1),
        "Each observation counts for a third, and so does the prior's 0.",
    )
    yield (
        "halfway",
        ([[-2], [2]], [-1, 1], [[0]], 2, 1, 0.5),
        "The two targets cancel, but they still lower the variance.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n = rng.randint(8, 20)
    x, queries = table(rng, n, 2), table(rng, 6, 2)
    targets = np.sin(x.sum(axis=1)).round(2)
    yield "queries are training rows", (x, targets, x, 1.5, 2, 0.1)
    yield (
        "repeated rows, little noise",
        (np.vstack([x, x]), np.append(targets, targets + 0.1), queries, 1, 4, 0.001),
    )
    yield "targets far from zero", (x, targets + 8, 3 * queries, 0.8, 2, 0.2)
    yield "a long length scale", (x, targets, queries, 10, 5, 0.01)
    yield "a short length scale", (x / 9, targets, queries / 9, 0.1, 0.5, 0.05)


def probes(rng: Random) -> Iterator[tuple]:
    yield [[0]] * 20, [1] * 20, [[0]], 1, 1, 0.001


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
