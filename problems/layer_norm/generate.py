from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    gamma: np.ndarray, beta: np.ndarray, eps: float, x: np.ndarray, upstream: np.ndarray
) -> dict:
    g, b, inputs = (torch.tensor(each, requires_grad=True) for each in (gamma, beta, x))
    output = torch.nn.functional.layer_norm(inputs, gamma.shape, g, b, eps)
    output.backward(torch.tensor(upstream))
    parts = {"output": output.detach(), "dx": inputs.grad, "dgamma": g.grad, "dbeta": b.grad}
    return {name: part.numpy() for name, part in parts.items()}


def samples() -> Iterator[tuple]:
    yield (
        "one token",
        ([1, 1, 1, 1], [0, 0, 0, 0], 1e-5, [[[1, 1, 3, 3]]], [[[4, 0, 0, 0]]]),
        "The mean is 2 and the variance 1. dx is upstream, less 1, less [1, 1, -1, -1].",
    )
    yield (
        "each token on its own",
        ([2, 1], [0, 5], 1e-5, [[[0, 2], [10, 30]]], [[[1, 0], [1, 2]]]),
        "Both tokens normalise to [-1, 1], and the parameters' gradients add up over them.",
    )
    yield (
        "equal features",
        ([1, 1], [3, 4], 0.25, [[[7, 7]]], [[[1, 3]]]),
        "The output is beta. dx is upstream minus its mean, over the root of eps.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    d = rng.randint(3, 4)
    gamma, beta = draw.uniform(-2, 2, (2, d)).round(2)
    x, upstream = draw.uniform(-3, 3, (2, d, d, d)).round(2)
    yield "all sizes equal", (gamma, beta, 1e-5, x, upstream)
    yield "a variance near epsilon", (gamma, beta, 1e-5, x[:2] / 500, upstream[:2])
    yield "one feature", (gamma[:1], beta[:1], 1e-3, x[..., :1], upstream[..., :1])
    yield "a gamma of zero", (gamma * (np.arange(d) % 2), beta, 1e-5, x[:1], upstream[:1])
