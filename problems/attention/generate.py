from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(q: np.ndarray, k: np.ndarray, v: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    allowed = None if mask is None else torch.tensor(mask)
    return F.scaled_dot_product_attention(*map(torch.tensor, (q, k, v)), allowed).numpy()


def repair(q: np.ndarray, k: np.ndarray, v: np.ndarray, mask: np.ndarray | None) -> tuple:
    if mask is not None:
        for row in np.flatnonzero(~mask.any(axis=1)):
            mask[row, row % mask.shape[1]] = True
    return q, k, v, mask


def samples() -> Iterator[tuple]:
    yield (
        "one query",
        ([[[1, 1, 1, 1]]], [[[1, 1, 0, 0], [0, 0, 0, 0]]], [[[10], [0]]]),
        "The scores are 2 and 0, or 1 and 0 after scaling. The weights are 0.731 and 0.269.",
    )
    yield (
        "a causal mask",
        ([[[0], [0], [0]]], [[[1], [2], [3]]], [[[2], [4], [9]]], np.tri(3, dtype=bool)),
        "All scores are 0, so each query takes the plain mean of the values that it may see.",
    )
    yield (
        "large scores in two sequences",
        ([[[40]], [[-40]]], [[[30], [40]]] * 2, [[[1, 2], [3, 4]]] * 2),
        "The scores are 1200 and 1600, then -1200 and -1600. The higher one takes all the weight.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    for _ in range(2):
        n, d = rng.randint(3, 6), rng.randint(2, 5)
        q, k, v = normal(2, n, d), normal(2, n, d), normal(2, n, d + 1)
        yield "no mask", (q, k, v)
        yield "a causal mask", (q, k, v, np.tri(n, dtype=bool))
        padding = np.tile(np.arange(n) < rng.randrange(1, n), (n, 1))
        yield "padded keys", (q, k, v, padding)
        yield "all scores far below zero", (q + 35, k - 35, v, padding)
        yield (
            "a masked key scores far higher",
            (q + 35, k + np.where(padding[0], -35, 35)[:, None], v, padding),
        )
    extremes = 40 * np.ones((1, 2, 16)) * [[-1], [1]]
    yield "a masked key scores far higher", (extremes[:, 1:], extremes, v[:1, :2], [[True, False]])


def probes(rng: Random) -> Iterator[tuple]:
    # The key that may be seen scores as low as the bounds allow, and the masked one as high.
    for d in (1, 10, 12, 14, 16):
        yield [[[40] * d]], [[[-40] * d, [40] * d]], [[[d / 2], [-d / 4]]], [[True, False]]
