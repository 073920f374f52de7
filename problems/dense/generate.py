from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(weights: np.ndarray, bias: np.ndarray, x: np.ndarray, upstream: np.ndarray) -> dict:
    w, b, inputs = (torch.tensor(each, requires_grad=True) for each in (weights, bias, x))
    output = torch.nn.functional.linear(inputs, w.T, b)
    output.backward(torch.tensor(upstream))
    parts = {"output": output.detach(), "dx": inputs.grad, "dweights": w.grad, "dbias": b.grad}
    return {name: part.numpy() for name, part in parts.items()}


def samples() -> Iterator[tuple]:
    yield (
        "one neuron",
        ([[2], [-1]], [1], [[3, 4]], [[10]]),
        "The output is 3 × 2 - 4 + 1. Each weight's gradient is its input times 10.",
    )
    yield (
        "two samples",
        ([[2]], [0], [[1], [3]], [[1], [2]]),
        "The samples add up: the weight gets 1 × 1 + 3 × 2, and the bias 1 + 2.",
    )
    yield (
        "three outputs",
        ([[1, 0, 2], [0, 1, -1]], [0, 1, 0], [[1, 2]], [[1, 0, 3]]),
        "The first input reaches the loss by three paths, and gets 1 × 1 + 0 × 0 + 3 × 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))

    def case(n: int, d: int, h: int) -> tuple:
        return tuple(draw.normal(size=shape).round(2) for shape in [(d, h), h, (n, d), (n, h)])

    n, d, h = rng.sample(range(2, 8), 3)
    yield "all shapes square", case(n, n, n)
    yield "one sample", case(1, d, h)
    yield "one input feature", case(n, 1, h)
    yield "one output", case(n, d, 1)
