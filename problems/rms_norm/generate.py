from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(x: np.ndarray, gain: np.ndarray, eps: float) -> np.ndarray:
    return F.rms_norm(torch.tensor(x), gain.shape, torch.tensor(gain), eps).numpy()


def samples() -> Iterator[tuple]:
    yield (
        "each token alone",
        ([[[1, 7], [10, 70]]], [1, 1]),
        "The root mean squares are 5 and 50, so both tokens come out almost the same.",
    )
    yield (
        "a gain",
        ([[[3, 3], [0, 0]]], [2, -1]),
        "The first token becomes (1, 1) before the gain. Zeros stay zeros.",
    )
    yield (
        "a tiny vector",
        ([[[0.001, -0.001]]], [1, 1], 3e-6),
        "The mean square is 1e-6, so the divisor is the root of 4e-6, or 0.002.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    d = rng.randint(3, 6)
    x, gain = normal(2, 3, d), normal(d)
    yield "tiny vectors", (x * 1e-3, gain)
    yield "tokens of very different sizes", (x * [[1e-4], [1], [1e3]], gain)
    yield "far from zero", (x + 50, gain)
    yield "all axes of one length", (normal(3, 3, 3), normal(3), 1e-5)
    spike = normal(1, 2, 32)
    spike[0, :, rng.randrange(32)] = 5000, -5000
    yield "one feature dwarfs the rest", (spike, normal(32))
