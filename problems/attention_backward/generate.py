from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, upstream: np.ndarray, mask: np.ndarray | None
) -> tuple:
    inputs = [torch.tensor(each, requires_grad=True) for each in (q, k, v)]
    output = F.scaled_dot_product_attention(*inputs, None if mask is None else torch.tensor(mask))
    output.backward(torch.tensor(upstream))
    return tuple(each.grad.numpy() for each in inputs)


def repair(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, upstream: np.ndarray, mask: np.ndarray | None
) -> tuple:
    if mask is not None:
        for row in np.flatnonzero(~mask.any(axis=1)):
            mask[row, row % mask.shape[1]] = True
    return q, k, v, upstream, mask


def samples() -> Iterator[tuple]:
    tied = ([[[1]]], [[[2], [2]]], [[[3], [-1]]], [[[1]]])
    yield (
        "equal weights",
        tied,
        "The weights are 0.5 each, with the gradients 3 and -1, whose mean is 1. So the scores' "
        "gradients are 1 and -1. They cancel in `dq`, since the keys are equal.",
    )
    yield (
        "a masked key",
        (*tied, [[True, False]]),
        "The only weight is 1 whatever the score, so just `v` has a gradient.",
    )
    yield (
        "scaling",
        ([[[0, 0, 0, 0]]], [[[1, 2, 3, 4], [0, 0, 0, 0]]], *tied[2:]),
        "The scores' gradients are again 1 and -1, so `dq` is the keys' difference divided by 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    n, d = rng.randint(3, 5), rng.randint(2, 4)
    q, k, v, upstream = (normal(2, n, d) for _ in range(4))
    padding = np.tile(np.arange(n) < rng.randrange(2, n), (n, 1))
    yield "all square", tuple(normal(2, n, n) for _ in range(4))
    yield "a causal mask", (q, k, v, upstream, np.tri(n, dtype=bool))
    yield "padded keys", (q, k, v, upstream, padding)
    far = np.where(padding[0], -19, 19)[:, None] + normal(1, n, 8) / 8
    yield (
        "a masked key scores far higher",
        (19 + normal(1, n, 8) / 8, far, v[:1], upstream[:1], padding),
    )


def probes(rng: Random) -> Iterator[tuple]:
    # The key that may be seen scores as low as the bounds allow, and the masked one as high.
    for d in (1, 8):
        yield [[[20] * d]], [[[-20] * d, [20] * d]], [[[1], [2]]], [[[1]]], [[True, False]]
