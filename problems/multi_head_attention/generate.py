import math
from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(
    x: np.ndarray,
    w_q: np.ndarray,
    w_k: np.ndarray,
    w_v: np.ndarray,
    w_o: np.ndarray,
    heads: int,
    causal: bool,
) -> np.ndarray:
    _, n, width = x.shape
    tokens = torch.tensor(x).transpose(0, 1)
    output, _ = F.multi_head_attention_forward(
        tokens,
        tokens,
        tokens,
        width,
        heads,
        in_proj_weight=torch.tensor(np.hstack([w_q, w_k, w_v]).T),
        in_proj_bias=None,
        bias_k=None,
        bias_v=None,
        add_zero_attn=False,
        dropout_p=0.0,
        out_proj_weight=torch.tensor(w_o.T),
        out_proj_bias=None,
        attn_mask=torch.ones(n, n, dtype=torch.bool).triu(1) if causal else None,
    )
    return output.transpose(0, 1).numpy()


def repair(x: np.ndarray, *rest: np.ndarray | int) -> tuple:
    *weights, heads, causal = rest
    return x, *weights, math.gcd(heads, x.shape[2]), causal


def samples() -> Iterator[tuple]:
    same = np.eye(2)
    yield (
        "two heads",
        ([same], same, same, same, same, 2),
        "Each head sees one column. A token with a 1 there has the scores 1 and 0, so it gives "
        "itself 0.731. One with a 0 takes the plain mean.",
    )
    yield (
        "one head",
        ([same], same, same, same, same, 1),
        "Each token scores 0.707 with itself and 0 with the other, so the weights are 0.67 and "
        "0.33.",
    )
    yield (
        "causal",
        ([[[1, 2], [3, 0]]], 0 * same, same, same, [[1, 1], [0, 1]], 2, True),
        "All scores are 0, so the heads give running means: (1, 2), then (2, 1). `w_o` adds the "
        "first column to the second.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    for heads, d in ((1, 4), (4, 1), (2, 3), (3, 2)):
        name = "one head" if heads == 1 else "several heads"
        weights = [normal(heads * d, heads * d) / 4 for _ in range(4)]
        x = normal(2, rng.randint(3, 5), heads * d)
        yield name, (x, *weights, heads)
        yield f"{name}, causal", (x, *weights, heads, True)
    for sign in (1, -1):
        large = [0.9 + normal(12, 12) / 32 for _ in range(4)]
        x = 2.5 + normal(1, 3, 12) / 8
        yield "large scores", (x, sign * large[0], *large[1:], 3, True)
        apart = x * [[1], [-1], [0.01]]
        yield "rows of scores far apart", (apart, sign * large[0], *large[1:], 3, True)


def probes(rng: Random) -> Iterator[tuple]:
    for causal in (False, True) * 4:
        x, *weights = (np.reshape(rng.choices([-1, 0, 1], k=16), (4, 4)) for _ in range(5))
        yield x[None, :3], *weights, 2, causal
    ones, same = np.ones((7, 7)), np.eye(7)
    yield [np.outer([3, -3, 0], ones[0])], -ones, ones, same, same, 1, True
    # One head's scores are all above 500, and the other's all below -500.
    ones, same = np.ones((6, 6)), np.eye(6)
    yield [[[3] * 6, [2.9] * 6]], ones, ones * np.repeat([1, -1], 3), same, same, 2
