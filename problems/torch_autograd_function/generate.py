from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, beta: np.ndarray, upstream: np.ndarray) -> dict:
    inputs = [torch.tensor(each, requires_grad=True) for each in (x, beta)]
    output = inputs[0] * torch.sigmoid(inputs[0] * inputs[1])
    dx, dbeta = torch.autograd.grad(output, inputs, torch.tensor(upstream))
    return {
        "has a custom backward": True,
        "output": output.detach().numpy(),
        "dx": dx.numpy(),
        "dbeta": dbeta.numpy(),
        "x and beta unchanged": True,
        "upstream afterwards": upstream,
    }


def samples() -> Iterator[tuple]:
    yield (
        "a flat gate",
        ([[2], [4]], [0], [[1], [3]]),
        "The gate is 0.5 and its slope is 0.25, so dbeta is 0.25 × (1 × 2² + 3 × 4²).",
    )
    yield (
        "both terms",
        ([[1]], [2], [[1]]),
        "The gate is 0.881 and its slope is 0.105, so dx is 0.881 + 2 × 0.105.",
    )
    yield (
        "open and shut",
        ([[100, -100]], [10, 10], [[2, 2]]),
        "Far from zero, Swish is a ReLU. The gate is 1 or 0, and has no slope.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(n: int, d: int, reach: float = 3, beta: tuple = (0.5, 2)) -> tuple:
        x, upstream = uniform(-1, 1, (2, n, d)).round(2)
        return reach * x, uniform(*beta, d).round(1), upstream

    d = rng.randint(3, 5)
    yield "one row", draw(1, d)
    yield "as many rows as columns", draw(d, d)
    yield "negative beta", draw(2, d, beta=(-2, -0.5))
    yield "inputs of zero", draw(2, d, reach=0)
    yield "saturated gates", draw(4, d, reach=100, beta=(9, 10))
