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
    beta1: float,
    beta2: float,
    eps: float,
) -> dict[str, np.ndarray]:
    params = {"weights": torch.tensor(weights), "bias": torch.tensor(bias)}
    optimiser = torch.optim.Adam(params.values(), lr, (beta1, beta2), eps)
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
        ([[1, 1]], [0, 0], [[[50, -0.5]]], [[2, 0]], 0.1, 0.9, 0.999, 1e-8),
        "Each value moves by about `lr` against its gradient, whatever its size. A zero gradient "
        "moves nothing.",
    )
    yield (
        "a gradient that turns",
        ([[1]], [0], [[[2]], [[-2]]], [[1], [1]], 0.3, 0.5, 0.75, 1e-8),
        "At step 2 the weight has m = -0.5 and v = 1.75. Corrected, they are -2/3 and 4, so it "
        "rises by 0.1.",
    )
    yield (
        "gradients as small as eps",
        ([[0]], [0], [[[1e-8]]], [[3e-8]], 0.1, 0.9, 0.999, 1e-8),
        "The denominators are 2e-8 and 4e-8, so the steps are a half and three quarters of `lr`.",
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

    usual = (0.9, 0.999, 1e-8)
    yield "the usual settings", (*draw(rng.randint(20, 30)), 1e-3, *usual)
    yield "gradients as small as eps", (*draw(5, slope=1e-8), 0.1, *usual)
    yield "tiny parameters and tiny steps", (*draw(5, size=1e-8, slope=1e-11), 1e-5, *usual)
    yield "the gradients stop", (*draw(6, slope=np.arange(6) < 2), 0.1, *usual)
    yield "the gradients start late", (*draw(6, slope=np.arange(6) > 2), 0.1, *usual)
    yield "a large eps", (*draw(4), 0.1, 0.9, 0.999, 0.1)
