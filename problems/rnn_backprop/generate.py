from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    x: np.ndarray, h0: np.ndarray, w_x: np.ndarray, w_h: np.ndarray, b: np.ndarray, dh: np.ndarray
) -> dict[str, np.ndarray]:
    leaves = [torch.tensor(each, requires_grad=True) for each in (x, h0, w_x, w_h, b)]
    x, h, w_x, w_h, b = leaves
    outputs = []
    for inputs in x:
        h = torch.rnn_tanh_cell(inputs, h, w_x.T, w_h.T, b, torch.zeros_like(b))
        outputs.append(h)
    gradients = torch.autograd.grad(torch.stack(outputs), leaves, torch.tensor(dh))
    return {
        name: each.numpy() for name, each in zip(["dx", "dh0", "dw_x", "dw_h", "db"], gradients)
    }


def samples() -> Iterator[tuple]:
    yield (
        "one step",
        ([[[2]]], [[1]], [[0.5]], [[-1]], [0], [[[3]]]),
        "The sum inside tanh is 0, where the slope is 1, so its gradient is 3.",
    )
    yield (
        "a fading gradient",
        ([[[0]]] * 3, [[0]], [[1]], [[0.5]], [0], [[[0]], [[0]], [[8]]]),
        "All states are 0. The gradient halves at each step back: 8, 4, 2, and 1 for h0.",
    )
    yield (
        "a loss at both steps",
        ([[[1]], [[0]]], [[0]], [[1]], [[0]], [0], [[[1]], [[1]]]),
        "The states are tanh(1) = 0.762 and 0, with the slopes 0.420 and 1.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    steps, n, d, k = rng.randint(8, 12), rng.randint(2, 3), rng.randint(2, 4), rng.randint(2, 4)
    x, h0, w_x, b = normal(steps, n, d), normal(n, k) / 2, normal(d, k) / 2, normal(k) / 4
    w_h, dh = normal(k, k) / 2, normal(steps, n, k)
    last = (np.arange(steps) == steps - 1)[:, None, None]
    yield "a loss at every step", (x, h0, w_x, w_h, b, dh)
    yield "a loss at the last step only", (x, h0, w_x, w_h, b, dh * last)
    yield "a loss at the first step only", (x, h0, w_x, w_h, b, dh * last[::-1])
    yield "an exploding gradient", (0 * x, 0 * h0, w_x, 1.5 * np.eye(k), 0 * b, dh)
