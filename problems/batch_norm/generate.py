from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    gamma: np.ndarray,
    beta: np.ndarray,
    momentum: float,
    eps: float,
    batches: np.ndarray,
    held_out: np.ndarray,
) -> dict:
    mean, var = torch.tensor(np.zeros(len(gamma))), torch.tensor(np.ones(len(gamma)))
    state = mean, var, torch.tensor(gamma), torch.tensor(beta)

    def forward(x: np.ndarray, training: bool) -> np.ndarray:
        return torch.nn.functional.batch_norm(
            torch.tensor(x), *state, training, momentum, eps
        ).numpy()

    trained, evaluated = zip(*[(forward(x, True), forward(held_out, False)) for x in batches])
    return {
        "training": np.array(trained),
        "running_mean": mean.numpy(),
        "running_var": var.numpy(),
        "evaluation": np.array(evaluated),
    }


def samples() -> Iterator[tuple]:
    yield (
        "one batch",
        ([1], [0], 0.5, 1e-5, [[[1], [3]]], [[1]]),
        "The mean is 2 and the variance 1. The unbiased variance, to be remembered, is 2.",
    )
    yield (
        "a constant feature",
        ([2, 2], [5, 5], 1.0, 1e-5, [[[7, 0], [7, 4]]], [[7, 2]]),
        "The first feature does not vary, and comes out as beta.",
    )
    yield (
        "two batches",
        ([1], [0], 0.5, 1e-5, [[[1], [3]], [[4], [6]]], [[3]]),
        "The running mean goes from 0 to 1, and then halfway to 5.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    d = rng.randint(3, 6)
    gamma, beta = draw.uniform(-2, 2, (2, d)).round(2)
    batches, held_out = draw.normal(1, 2, (3, d, d)).round(2), draw.normal(size=(2, d)).round(2)
    yield "square batches", (gamma, beta, 0.1, 1e-5, batches, held_out)
    yield "one sample in evaluation", (gamma, beta, 0.1, 1e-5, batches[:2], held_out[:1])
    yield "a variance near epsilon", (gamma, beta, 0.9, 1e-4, batches / 200, held_out / 200)
    yield (
        "batches that drift",
        (gamma, beta, 0.3, 1e-3, batches + np.reshape([-20, 0, 20], (3, 1, 1)), held_out),
    )


def probes(rng: Random) -> Iterator[tuple]:
    for spread in (0.01, 0.001, 0.0001):
        yield [1], [0], 1.0, 1e-5, [[[0], [spread]]], [[spread]]
