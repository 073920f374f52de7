from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
    tensors = map(torch.tensor, (q, k, v))
    return F.scaled_dot_product_attention(*tensors, is_causal=True, enable_gqa=True).numpy()


def repair(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> tuple:
    groups = min(q.shape[1], k.shape[1])
    return q[:, : q.shape[1] // groups * groups], k[:, :groups], v[:, :groups]


def probes(rng: Random) -> Iterator[tuple]:
    for heads, groups in ((4, 2), (6, 2), (6, 3)) * 3:
        yield tuple(
            np.reshape(rng.choices(range(-2, 4), k=2 * count), (1, count, 2, 1))
            for count in (heads, groups, groups)
        )
    # The first token's own key scores as low as the bounds allow, and the next one as high.
    # The second head has it the other way round.
    for d in (1, 5):
        ones = np.ones((1, 1, 2, d))
        yield ones * [[[30]], [[-30]]], ones * [[-30], [30]], ones * [[1], [2]]


def samples() -> Iterator[tuple]:
    def heads(*rows: list) -> np.ndarray:
        return np.array(rows, float)[None, :, :, None]

    yield (
        "two groups of two",
        (heads([1], [2], [3], [4]), heads([1], [1]), heads([5], [7])),
        "A lone token gets its own value. Heads 0 and 1 use the first, and heads 2 and 3 the "
        "second.",
    )
    yield (
        "one group",
        (heads([1, 1], [0, 0]), heads([1, 0]), heads([10, 0])),
        "The second token gives the first a weight of 0.731 in head 0, and of 0.5 in head 1.",
    )
    yield (
        "a group for each head",
        (heads([0, 0], [0, 0]), heads([1, 2], [3, 4]), heads([2, 4], [6, 0])),
        "All scores are 0, so each head takes running means of its own values.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    layouts = {
        "one group": (1, 4),
        "a group for each head": (3, 1),
        "two groups of three": (2, 3),
        "three groups of two": (3, 2),
    }
    n, d = rng.randint(3, 4), rng.randint(2, 3)
    for name, (groups, share) in layouts.items():
        q, k, v = (normal(2, heads, n, d) for heads in (groups * share, groups, groups))
        yield name, (q, k, v)
    rising = np.linspace(-26, 26, n)[:, None]
    yield "later keys score far higher", (q[:1] + 26, k[:1] + rising, v[:1])
