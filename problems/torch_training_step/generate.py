from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(
    weight: np.ndarray,
    bias: np.ndarray,
    x: np.ndarray,
    labels: np.ndarray,
    lr: float,
    max_norm: float,
) -> dict:
    """By hand, with the bias as the weight of a constant feature."""
    inputs, table = np.c_[x, np.ones(len(x))], np.c_[weight, bias]
    targets = np.eye(len(bias))[labels]

    def log_probabilities(table: np.ndarray) -> np.ndarray:
        logits = inputs @ table.T
        return logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)

    before = log_probabilities(table)
    gradient = (np.exp(before) - targets).T @ inputs / len(x)
    table = table - lr * gradient * max_norm / max(np.linalg.norm(gradient), max_norm)
    return {
        "trained in train mode": True,
        "evaluated in eval mode": True,
        "evaluated without a graph": True,
        "losses are floats": True,
        "loss": float(np.sum(-before * targets) / len(x)),
        "weight": table[:, :-1],
        "bias": table[:, -1],
        "new loss": float(np.sum(-log_probabilities(table) * targets) / len(x)),
    }


def repair(weight: object, bias: list, x: object, labels: object, *settings: float) -> tuple:
    return weight, bias, x, np.mod(labels, len(bias)), *settings


def samples() -> Iterator[tuple]:
    yield (
        "a plain step",
        ([[0], [0]], [0, 0], [[1]], [0], 1, 10),
        "Both classes start at 0.5, so the loss is ln 2 and every gradient is 0.5 or -0.5.",
    )
    yield (
        "a clipped step",
        ([[0], [0]], [0, 0], [[1]], [0], 1, 0.5),
        "The same four gradients have the norm 1, so each is halved.",
    )
    yield (
        "no gradient",
        ([[0], [0]], [0, 0], [[1], [1]], [0, 1], 1, 1),
        "The two samples pull opposite ways. The norm is 0, and nothing moves.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(n: int, max_norm: float, reach: float = 1) -> tuple:
        classes, d = rng.randint(3, 5), rng.randint(3, 5)
        weight, bias = (uniform(-reach, reach, shape).round(1) for shape in [(classes, d), classes])
        labels = rng.choices(range(classes), k=n)
        return weight, bias, uniform(-3, 3, (n, d)).round(1), labels, 0.5, max_norm

    yield "a norm within the limit", draw(6, 10)
    yield "a norm beyond the limit", draw(6, 0.1)
    yield "one sample", draw(1, 1)
    yield "confident mistakes", draw(8, 1, reach=10)
