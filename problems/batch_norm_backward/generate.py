from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, gamma: np.ndarray, upstream: np.ndarray, eps: float) -> tuple:
    leaves = [torch.tensor(each, requires_grad=True) for each in (x, gamma, 0 * gamma)]
    output = torch.nn.functional.batch_norm(leaves[0], None, None, *leaves[1:], True, eps=eps)
    output.backward(torch.tensor(upstream))
    return tuple(leaf.grad.numpy() for leaf in leaves)


def samples() -> Iterator[tuple]:
    yield (
        "one sample is pushed",
        ([[-1], [-1], [1], [1]], [1], [[4], [0], [0], [0]]),
        "The mean takes 1 from each gradient, and the variance takes [1, 1, -1, -1].",
    )
    yield (
        "all are pushed alike",
        ([[1], [2], [6]], [3], [[2], [2], [2]]),
        "No change of x can move the output's mean, so only beta gets a gradient.",
    )
    yield (
        "a constant feature",
        ([[5], [5]], [1], [[1], [3]], 0.25),
        "The normalised input is 0. What is left is upstream minus its mean, over the root of eps.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    d = rng.randint(4, 7)
    x, upstream = draw.uniform(-3, 3, (2, d, d)).round(2)
    gamma = draw.uniform(-2, 2, d).round(2)
    yield "a square batch", (x, gamma, upstream)
    yield "two samples", (x[:2], gamma, upstream[:2], 0.1)
    yield "a variance near epsilon", (x / 500, gamma, upstream)
    yield "a gamma of zero", (x, gamma * (np.arange(d) % 2), upstream)
