import math
from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def norm(x: torch.Tensor, gain: torch.Tensor) -> torch.Tensor:
    return F.layer_norm(x, gain.shape, gain)


def block(x: torch.Tensor, weights: list[torch.Tensor], heads: int) -> torch.Tensor:
    gain1, w_qkv, w_out, gain2, w_up, w_down = weights
    thirds = (norm(x, gain1) @ w_qkv).chunk(3, dim=1)
    q, k, v = (torch.stack(third.chunk(heads, dim=1)) for third in thirds)
    x = x + torch.hstack(F.scaled_dot_product_attention(q, k, v, is_causal=True).unbind()) @ w_out
    return x + F.gelu(norm(x, gain2) @ w_up, approximate="tanh") @ w_down


def oracle(x: np.ndarray, *rest: np.ndarray | int) -> np.ndarray:
    *weights, heads = rest
    return block(torch.tensor(x), [torch.tensor(each) for each in weights], heads).numpy()


def repair(x: np.ndarray, *rest: np.ndarray | int) -> tuple:
    *weights, heads = rest
    return x, *weights, math.gcd(heads, x.shape[1])


def samples() -> Iterator[tuple]:
    x, ones, same = [[3, 1], [0, 4]], [1, 1], np.eye(2)
    only_values = np.eye(2, 6, 4)
    up, down = [[1], [0]], [[1, 0]]
    yield (
        "both branches silent",
        (x, ones, only_values, 0 * same, ones, up, [[0, 0]], 1),
        "`w_out` and `w_down` are zero, so nothing is added to `x`.",
    )
    yield (
        "attention alone",
        (x, ones, only_values, same, ones, up, [[0, 0]], 1),
        "The rows normalise to about (1, -1) and (-1, 1). All scores are 0, so the first token "
        "gains its own value, and the second the mean of both, about 0.",
    )
    yield (
        "the MLP alone",
        (x, ones, only_values, 0 * same, ones, up, down, 1),
        "The first column gains about gelu(1) = 0.841 and gelu(-1) = -0.159.",
    )


def draw(rng: Random, heads: int, d: int, digits: int) -> list[np.ndarray]:
    width, f = heads * d, rng.randint(2, 3)
    shapes = [(3, width), width, (width, 3 * width), (width, width), width, (width, f), (f, width)]
    noise = np.random.default_rng(rng.getrandbits(64))
    return [noise.uniform(-1, 1, shape).round(digits) for shape in shapes]


def hidden(rng: Random) -> Iterator[tuple]:
    yield "one head", (*draw(rng, 1, 4, 2), 1)
    yield "several heads", (*draw(rng, 3, 2, 2), 3)
    x, *weights = draw(rng, 2, rng.randint(3, 4), 2)
    yield "several heads", (x, *weights, 2)
    yield "tokens with little variance", (2 + x / 100, *weights, 2)
    x, _, w_qkv, *weights = draw(rng, 3, 4, 2)
    signs = np.resize([1, -1], 12)
    for sign in (1, -1):
        w_qkv[:, :24] = np.outer(signs, np.repeat([1, sign], 12))
        yield "large scores", (4 * signs + x, [2] * 12, w_qkv, *weights, 3)
        apart = np.outer([4, -4, 0], signs) + x
        yield "rows of scores far apart", (apart, [2] * 12, w_qkv, *weights, 1)
    w_qkv[:, 12:18] *= -1
    yield "heads whose scores are far apart", (4 * signs + x, [2] * 12, w_qkv, *weights, 2)


def probes(rng: Random) -> Iterator[tuple]:
    for _ in range(8):
        yield *draw(rng, 2, 2, 1), 2
    # Scores and inputs to GELU are as large as the width allows.
    for width in (4, 10):
        signs, same = np.resize([1, -1], width), np.eye(width)
        aligned, gain = np.outer(signs, np.ones(width)), [2] * width
        w_qkv = np.hstack([aligned, -aligned, same])
        yield [signs, -signs], gain, w_qkv, same, gain, aligned[:, :1], same[:1], 1
