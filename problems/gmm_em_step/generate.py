from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import logsumexp, softmax
from scipy.stats import multivariate_normal


def log_scores(
    x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray
) -> np.ndarray:
    logs = [multivariate_normal.logpdf(x, *each) for each in zip(means, covariances)]
    return np.reshape(logs, (len(weights), len(x))) + np.log(weights)[:, None]


def oracle(x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray) -> tuple:
    logs = log_scores(x, weights, means, covariances)
    shares = softmax(logs, axis=0)
    centres = np.array([np.average(x, axis=0, weights=each) for each in shares])
    spreads = np.reshape(
        [np.cov(x.T, aweights=each, bias=True) for each in shares], covariances.shape
    )
    return shares.mean(axis=1), centres, spreads, float(logsumexp(logs, axis=0).sum())


def promise(x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray) -> bool:
    return (
        np.array_equal(covariances, covariances.swapaxes(1, 2))
        and np.linalg.eigvalsh(covariances).min() >= 0.1
        and softmax(log_scores(x, weights, means, covariances), axis=0).sum(axis=1).min() >= 0.01
    )


def repair(x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray) -> tuple:
    matrices = np.triu(covariances) + np.triu(covariances, 1).swapaxes(1, 2)
    lift = np.ceil(np.maximum(0.125 - np.linalg.eigvalsh(matrices)[:, :1, None], 0) * 4) / 4
    matrices += lift * np.eye(x.shape[1])
    if np.abs(matrices).max() > 20:
        matrices /= 8
    shares = np.maximum((weights / weights.sum()).round(3), 0.001)
    shares[shares.argmax()] += 1 - shares.sum()
    return x, shares.round(3), means, matrices


def samples() -> Iterator[tuple]:
    yield (
        "one component",
        ([[1], [3]], [1], [[0]], [[[1]]]),
        "It takes both points, whose mean is 2 and variance 1. "
        "The log-likelihood is -(1 + 9) / 2 - ln(2 pi).",
    )
    yield (
        "a shared point",
        ([[-10], [0], [10]], [0.5, 0.5], [[-10], [10]], [[[1]], [[1]]]),
        "Each component takes its own point and half of the middle one, so N is 1.5.",
    )
    yield (
        "a distant point",
        ([[50, 0]], [0.25, 0.75], [[0, 1], [0, -1]], [np.eye(2)] * 2),
        "Both densities underflow, but they are equal, so the weights decide.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n, share = rng.randint(15, 30), rng.randint(10, 40) / 100
    x, weights, means = table(rng, n, 2), [share, 1 - share], table(rng, 2, 2, reach=1)
    tilted = [[[2, 1.5], [1.5, 2]], [[1, -0.5], [-0.5, 3]]]
    yield "correlated features", (x, weights, means, tilted)
    yield (
        "a narrow component inside a wide one",
        (x / 3, weights, means / 9, [np.eye(2) / 8, np.eye(2) * 9]),
    )
    yield "a distant point", (np.vstack([x, [50, -50]]), weights, means, tilted)
    yield "far from zero", (x + 45, weights, means + 45, tilted)
    yield "identical components", (x, weights, means[[0, 0]], [tilted[0]] * 2)
    yield (
        "largest, overlapping",
        (table(rng, 100, 4), [0.25] * 4, table(rng, 4, 4, reach=1), [np.eye(4) + 1] * 4),
    )
    narrow = [np.eye(4) * 0.101, np.eye(4) / 4]
    yield (
        "a tiny determinant",
        (table(rng, n, 4, reach=0.5), weights, table(rng, 2, 4, reach=0.2), narrow),
    )


def probes(rng: Random) -> Iterator[tuple]:
    yield [[0] * 4], [1], [[0] * 4], [np.eye(4) * 0.101]


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
