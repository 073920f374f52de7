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
    weight_decay: float,
) -> dict[str, np.ndarray]:
    params = {"weights": torch.tensor(weights), "bias": torch.tensor(bias)}
    optimiser = torch.optim.AdamW(params.values(), lr, (beta1, beta2), eps, weight_decay)
    seen = {name: [] for name in params}
    for grads in zip(dweights, dbias):
        for param, grad in zip(params.values(), grads):
            param.grad = torch.tensor(grad)
        optimiser.step()
        for name, param in params.items():
            seen[name].append(param.numpy().copy())
    return {name: np.array(values) for name, values in seen.items()}


def samples() -> Iterator[tuple]:
    usual = (0.9, 0.999, 1e-8)
    yield (
        "decay alone",
        ([[10]], [-2], [[[0]], [[0]]], [[0], [0]], 0.2, *usual, 0.5),
        "With no gradient, each step multiplies the values by 1 - 0.2 * 0.5 = 0.9.",
    )
    yield (
        "decay, then the step",
        ([[10]], [0], [[[3]]], [[-3]], 0.2, *usual, 0.5),
        "The weight decays to 9, then moves by about `lr` to 8.8.",
    )
    yield (
        "no decay",
        ([[1]], [0], [[[2]], [[-2]]], [[1], [1]], 0.3, 0.5, 0.75, 1e-8, 0.0),
        "This is Adam. At step 2 the weight's corrected moments are -2/3 and 4, so it rises by "
        "0.1.",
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
    yield "the usual settings", (*draw(rng.randint(20, 30)), 1e-3, *usual, 0.01)
    yield "gradients as small as eps", (*draw(5, slope=1e-8), 0.1, *usual, 0.1)
    yield "decay alone", (*draw(5, slope=0), 0.1, *usual, 0.1)
    yield "the gradients stop", (*draw(6, slope=np.arange(6) < 2), 0.1, *usual, 0.1)
    yield "no decay", (*draw(4), 0.1, *usual, 0.0)
