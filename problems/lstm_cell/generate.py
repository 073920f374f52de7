from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    x: np.ndarray,
    h: np.ndarray,
    c: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    bias: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    x, h, c, w_ih, w_hh, bias = map(torch.tensor, (x, h, c, w_ih, w_hh, bias))
    new_h, new_c = torch.lstm_cell(x, (h, c), w_ih, w_hh, bias, torch.zeros_like(bias))
    return new_h.numpy(), new_c.numpy()


def samples() -> Iterator[tuple]:
    zeros = [[0]] * 4
    yield (
        "half-open gates",
        ([[1]], [[0]], [[2]], zeros, zeros, [0] * 4),
        "Each gate is 0.5 and the candidate is 0, so c halves and h is 0.5 tanh(1).",
    )
    yield (
        "remembering",
        ([[1]], [[0]], [[2]], zeros, zeros, [-10, 10, 1, 0]),
        "The input gate is shut and the forget gate is near 1, so c stays near 2.",
    )
    yield (
        "overwriting",
        ([[1]], [[1]], [[2]], [[0], [0], [2], [0]], [[0], [0], [-1], [0]], [10, -10, 0, 10]),
        "The old c is dropped, and tanh(2 - 1) = 0.762 takes its place.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    n, d, k = rng.randint(2, 4), rng.randint(2, 5), rng.randint(2, 4)
    x, h, c = normal(n, d), normal(n, k) / 2, normal(n, k)
    weights, bias = (normal(4 * k, d), normal(4 * k, k)), normal(4 * k)
    yield "the first step", (x, 0 * h, 0 * c, *weights, bias)
    yield "no input", (0 * x, h, c, *weights, bias)
    yield "a large cell state", (x, h, 10 * c, *weights, bias)
    yield "saturated gates", (x, h, c, *weights, 10 * np.sign(bias))
