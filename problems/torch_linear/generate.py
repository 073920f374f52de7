from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn.functional import linear


def oracle(
    weight: np.ndarray, bias: np.ndarray, has_bias: bool, x: np.ndarray, upstream: np.ndarray
) -> tuple:
    given = {"weight": weight} | ({"bias": bias} if has_bias else {})
    inputs = {name: torch.tensor(a, requires_grad=True) for name, a in ({"x": x} | given).items()}
    output = linear(*inputs.values())
    output.backward(torch.tensor(upstream))
    values = {"d" + name: tensor.grad.numpy() for name, tensor in inputs.items()}
    shapes = {name: list(array.shape) for name, array in given.items()}
    return shapes, {"output": output.detach().numpy(), **values}


def samples() -> Iterator[tuple]:
    yield (
        "two inputs, one output",
        ([[2, 3]], [1], True, [[[4, 5]]], [[[1]]]),
        "The output is 2 × 4 + 3 × 5 + 1. The input and the weight are each other's gradient.",
    )
    yield (
        "no bias",
        ([[1, 2], [3, 4]], [9, 9], False, [[[1, 0]]], [[[1, 1]]]),
        "Each row of the weight makes one output. The bias is not used, and has no gradient.",
    )
    yield (
        "a batch",
        ([[2]], [1], True, [[[1], [3]]], [[[1], [1]]]),
        "Both rows use the same parameters, so their gradients add up.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(b: int, n: int, d_in: int, d_out: int, has_bias: bool = True) -> tuple:
        shapes = (d_out, d_in), (d_out,), (b, n, d_in), (b, n, d_out)
        weight, bias, x, upstream = (uniform(-3, 3, shape).round(1) for shape in shapes)
        return weight, bias, has_bias, x, upstream

    d = rng.randint(2, 4)
    yield "a square weight", draw(2, d, d, d)
    yield "no bias", draw(2, 3, d, d + 1, False)
    yield "one output", draw(2, d, d + 2, 1)
    yield "one row", draw(1, 1, d, d + 2)
