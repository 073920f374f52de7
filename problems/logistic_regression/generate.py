from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import expit


def oracle(
    x: np.ndarray,
    labels: np.ndarray,
    queries: np.ndarray,
    learning_rate: float,
    l2: float,
    steps: int,
) -> dict:
    # With signs for labels, a sample's loss is ln(1 + exp(-margin)). The bias is the last weight.
    signed = np.column_stack([x, np.ones(len(x))]) * (2 * labels[:, None] - 1)
    theta = np.zeros(signed.shape[1])
    for _ in range(steps):
        pull = np.mean(signed * expit(-signed @ theta)[:, None], axis=0)
        theta += learning_rate * (pull - l2 * np.append(theta[:-1], 0))
    weights, bias = theta[:-1], float(theta[-1])
    return {
        "weights": weights,
        "bias": bias,
        "probabilities": expit(queries @ weights + bias),
        "refitted_weights": weights,
    }


def samples() -> Iterator[tuple]:
    yield (
        "one step",
        ([[2], [-2]], [1, 0], [[0], [1]], 1, 0, 1),
        "Both probabilities start at 0.5, so the errors are -0.5 and 0.5. "
        "The weight's gradient is -1, and the bias's is 0.",
    )
    yield (
        "a penalty",
        ([[2], [-2]], [1, 0], [[1]], 1, 0.5, 2),
        "In the second step, the data adds 0.2384 to the weight of 1, and the penalty "
        "takes 0.5 off.",
    )
    yield (
        "only a bias to learn",
        ([[0], [0]], [1, 1], [[5]], 1, 1, 2),
        "The bias goes to 0.5, and then gains 1 - 0.6225. The penalty does not touch it.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    n, d = rng.randint(10, 30), rng.randint(2, 4)
    x, queries, labels = table(rng, n, d), table(rng, 4, d), rng.choices([0, 1], k=n)
    separable = (x[:, 0] > 0).astype(int)
    yield "separable classes", (x, separable, queries, 0.5, 0, 30)
    yield "one rare class, a strong penalty", (x, [0] + [1] * (n - 1), queries, 0.3, 1, 20)
    yield "as many features as samples", (x[:d], separable[:d], queries, 0.2, 0.1, 9)
    yield "very large scores", (x, separable, [[-1000] * d, [1000] * d], 1, 0, 30)
    yield "tiny steps", (x, labels, queries, 0.001, 0.1, 30)


def table(rng: Random, n: int, d: int, middle: float = 0, reach: float = 3) -> np.ndarray:
    return np.round([[middle + rng.uniform(-reach, reach) for _ in range(d)] for _ in range(n)], 2)
