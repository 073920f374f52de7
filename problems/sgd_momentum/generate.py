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
    momentum: float,
    nesterov: bool,
) -> dict[str, np.ndarray]:
    params = {"weights": torch.tensor(weights), "bias": torch.tensor(bias)}
    optimiser = torch.optim.SGD(params.values(), lr, momentum, nesterov=nesterov and momentum > 0)
    seen = {name: [] for name in params}
    for grads in zip(dweights, dbias):
        for param, grad in zip(params.values(), grads):
            param.grad = torch.tensor(grad)
        optimiser.step()
        for name, param in params.items():
            seen[name].append(param.numpy().copy())
    return {name: np.array(values) for name, values in seen.items()}


def samples() -> Iterator[tuple]:
    start = ([[0]], [1], [[[1]], [[1]], [[1]]], [[2], [0], [0]])
    yield (
        "momentum",
        (*start, 0.1, 0.5, False),
        "The weight's velocity grows: 1, 1.5, 1.75. The bias coasts on: 2, 1, 0.5.",
    )
    yield (
        "Nesterov",
        (*start, 0.1, 0.5, True),
        "The velocities are the same, but the weight moves by 0.1 times 1.5, 1.75 and 1.875.",
    )
    yield (
        "no momentum",
        ([[1, 2]], [0, 0], [[[1, -2]]], [[4, 0]], 0.5, 0.0, False),
        "This is plain gradient descent.",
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

    for nesterov in (False, True):
        yield "a long run", (*draw(rng.randint(20, 30)), 0.01, 0.9, nesterov)
        yield "the gradients stop", (*draw(6, slope=np.arange(6) < 2), 0.1, 0.9, nesterov)
        yield "no momentum", (*draw(4), 0.1, 0.0, nesterov)
        yield "tiny values", (*draw(4, size=1e-8, slope=1e-8), 0.1, 0.9, nesterov)
