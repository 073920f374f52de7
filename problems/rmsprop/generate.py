from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    weights: np.ndarray,
    bias: np.ndarray,
    dweights: np.ndarray,
    dbias: np.ndarray,
    lr: float,
    alpha: float,
    eps: float,
) -> dict[str, np.ndarray]:
    params = {"weights": torch.tensor(weights), "bias": torch.tensor(bias)}
    optimiser = torch.optim.RMSprop(params.values(), lr, alpha, eps)
    seen = {name: [] for name in params}
    for grads in zip(dweights, dbias):
        for param, grad in zip(params.values(), grads):
            param.grad = torch.tensor(grad)
        optimiser.step()
        for name, param in params.items():
            seen[name].append(param.numpy().copy())
    return {name: np.array(values) for name, values in seen.items()}


def samples() -> Iterator[tuple]:
    yield (
        "the first step",
        ([[1, 1]], [0, 0], [[[50, -0.5]]], [[2, 0]], 0.1, 0.75, 1e-8),
        "The root of v is half the gradient's size, so each value with a gradient moves by about "
        "0.2.",
    )
    yield (
        "two steps",
        ([[1]], [0], [[[4]], [[2]]], [[2], [0]], 0.1, 0.75, 1e-8),
        "The weight's v is 4, then 0.75 * 4 + 0.25 * 4 = 4. It falls by 0.2, then by 0.1.",
    )
    yield (
        "gradients as small as eps",
        ([[0]], [0], [[[2e-8]]], [[6e-8]], 0.1, 0.75, 1e-8),
        "The denominators are 2e-8 and 4e-8.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    def draw(steps: int, size: float = 1, slope: float | np.ndarray = 1) -> tuple:
        n, d = rng.randint(2, 3), rng.randint(2, 4)
        slopes = np.broadcast_to(slope, steps)
        return (
            size * normal(n, d),
            size * normal(d),
            slopes[:, None, None] * normal(steps, n, d),
            slopes[:, None] * normal(steps, d),
        )

    yield "the usual settings", (*draw(rng.randint(20, 30)), 0.01, 0.99, 1e-8)
    yield "gradients as small as eps", (*draw(5, slope=1e-8), 0.1, 0.9, 1e-8)
    yield "the gradients pause", (*draw(6, slope=np.arange(6) % 3 == 0), 0.1, 0.9, 1e-8)
    yield "the gradients shrink", (*draw(8, slope=0.25 ** np.arange(8)), 0.1, 0.5, 1e-8)
    yield "a large eps", (*draw(4), 0.1, 0.99, 0.1)
