from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, upstream: np.ndarray, slope: float) -> np.ndarray:
    inputs = torch.tensor(x, requires_grad=True)
    torch.nn.functional.leaky_relu(inputs, slope).backward(torch.tensor(upstream))
    return inputs.grad.numpy()


def samples() -> Iterator[tuple]:
    yield (
        "plain ReLU",
        ([[2, -1, 3]], [[5, 6, -7]]),
        "The gradient passes where x is positive, whatever its own sign.",
    )
    yield (
        "a leak",
        ([[1, -2], [-3, 4]], [[8, 8], [-4, 2]], 0.25),
        "A quarter of the gradient passes where x is negative.",
    )
    yield "exactly zero", ([[0, 1]], [[4, 4]], 0.5), "Zero counts with the negative side."


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    x, upstream = draw.normal(size=(2, rng.randint(3, 6), rng.randint(3, 6))).round(2)
    yield "every unit is off", (-abs(x), upstream, 0.01)
    yield "many exact zeros", (np.maximum(x, 0), upstream, 0.2)
    yield "inputs just beside zero", (x * 1e-12, upstream, 0.1)
    yield "negative gradients", (x, -abs(upstream))
