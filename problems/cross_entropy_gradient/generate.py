from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(logits: np.ndarray, labels: np.ndarray) -> np.ndarray:
    inputs = torch.tensor(logits, requires_grad=True)
    torch.nn.functional.cross_entropy(inputs, torch.tensor(labels)).backward()
    return inputs.grad.numpy()


def repair(logits: np.ndarray, labels: np.ndarray) -> tuple:
    return logits, labels % logits.shape[1]


def samples() -> Iterator[tuple]:
    yield (
        "no opinion",
        ([[0, 0, 0, 0]], [1]),
        "Each class has the probability 0.25, and the true one has 1 taken off.",
    )
    yield (
        "two samples",
        ([[0, 0], [3, 3]], [0, 1]),
        "The rows are [-0.5, 0.5] and [0.5, -0.5], divided by 2.",
    )
    yield (
        "sure and wrong",
        ([[1000, 0, 0]], [2]),
        "All the probability is on the first class. The gradient is never beyond 1.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    n, k = rng.sample(range(3, 9), 2)
    logits, labels = draw.normal(0, 2, (n, k)).round(2), draw.integers(k, size=n)
    yield "large logits", (logits + 1500, labels)
    yield "very negative logits", (logits - 1500, labels)
    yield "rows far apart", (logits + np.linspace(-1900, 1900, n)[:, None], labels)
    yield "one label throughout", (logits, np.full(n, labels[0]))
    yield "sure and wrong", (logits * 40, logits.argmin(axis=1))
