from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    x: np.ndarray,
    h: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    b_ih: np.ndarray,
    b_hh: np.ndarray,
) -> np.ndarray:
    return torch.gru_cell(*map(torch.tensor, (x, h, w_ih, w_hh, b_ih, b_hh))).numpy()


def samples() -> Iterator[tuple]:
    zeros = [[0]] * 3
    yield (
        "half-open gates",
        ([[1]], [[1]], zeros, zeros, [0] * 3, [0] * 3),
        "The candidate is 0 and z is 0.5, so the state halves.",
    )
    yield (
        "keeping the state",
        ([[1]], [[-0.5]], [[0], [0], [3]], zeros, [0, 10, 0], [0] * 3),
        "z is near 1, so the candidate hardly counts.",
    )
    yield (
        "the reset gate scales the bias too",
        ([[0]], [[1]], zeros, [[0], [0], [1]], [0, -10, 0], [0, 0, 1]),
        "z is near 0, and the candidate is tanh(0.5 × (1 + 1)) = 0.762.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n, d, k = rng.randint(2, 4), rng.randint(2, 5), rng.randint(2, 4)
    x, h, weights = normal(n, d), normal(n, k) / 2, (normal(3 * k, d), normal(3 * k, k))
    b_ih, b_hh = normal(3 * k), normal(3 * k)
    yield "the first step", (x, 0 * h, *weights, b_ih, b_hh)
    yield "no biases", (x, h, *weights, 0 * b_ih, 0 * b_hh)
    yield "the reset gate is shut", (x, h, *weights, np.repeat([-10.0, 0, 0], k), b_hh)
    yield "the update gate is near zero", (x, h, *weights, np.repeat([0, -10.0, 0], k), b_hh)
