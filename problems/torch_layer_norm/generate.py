from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn.functional import layer_norm


def oracle(
    weight: np.ndarray, bias: np.ndarray, eps: float, x: np.ndarray, upstream: np.ndarray
) -> tuple:
    d = len(weight)
    inputs = [torch.tensor(each, requires_grad=True) for each in (x, weight, bias)]
    output = layer_norm(inputs[0], [d], *inputs[1:], eps)
    dx, dweight, dbias = torch.autograd.grad(output, inputs, torch.tensor(upstream))
    return {"weight": [d], "bias": [d]}, {
        "starting weight": np.ones(d),
        "starting bias": np.zeros(d),
        "output": output.detach().numpy(),
        "dx": dx.numpy(),
        "dweight": dweight.numpy(),
        "dbias": dbias.numpy(),
    }


def samples() -> Iterator[tuple]:
    yield (
        "one vector",
        ([1, 1], [0, 0], 0.5625, [[[1, 3]]], [[[1, 0]]]),
        "The mean is 2 and the variance is 1, so -1 and 1 are divided by √1.5625 = 1.25.",
    )
    yield (
        "scale and shift",
        ([5, 2], [1, 0], 0.5625, [[[1, 3], [50, 48]]], [[[1, 1], [1, 1]]]),
        "Each vector has its own mean. They become [-0.8, 0.8] and [0.8, -0.8] before the weight.",
    )
    yield (
        "a constant vector",
        ([1, 1], [2, 3], 0.25, [[[7, 7]]], [[[1, 0]]]),
        "The variance is 0. Thanks to eps nothing is divided by zero, and the bias remains.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(n: int, d: int, spread: float = 3, eps: float = 1e-5) -> tuple:
        weight, bias = uniform(-3, 3, (2, d)).round(1)
        x = uniform(-3, 3, (2, n, 1)).round() + spread * uniform(-1, 1, (2, n, d)).round(2)
        return weight, bias, eps, x, uniform(-3, 3, x.shape).round(1)

    d = rng.randint(3, 4)
    yield "one feature", draw(d, 1)
    yield "as many vectors as features", draw(d, d)
    yield "constant vectors", draw(2, d, spread=0)
    yield "a variance near eps", draw(2, d, spread=0.005)
    yield "a large eps", draw(2, d, eps=1)
