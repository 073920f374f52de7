from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn.functional import scaled_dot_product_attention


def oracle(q: np.ndarray, k: np.ndarray, v: np.ndarray, upstream: np.ndarray) -> dict:
    inputs = [torch.tensor(each, requires_grad=True) for each in (q, k, v)]
    output = scaled_dot_product_attention(*inputs, is_causal=True)
    dq, dk, dv = torch.autograd.grad(output, inputs, torch.tensor(upstream))
    return {"output": output.detach().numpy(), "dq": dq.numpy(), "dk": dk.numpy(), "dv": dv.numpy()}


def samples() -> Iterator[tuple]:
    yield (
        "equal scores",
        ([[[0], [0]]], [[[1], [2]]], [[[2], [4]]], [[[1], [1]]]),
        "The first token sees only its own value. The second scores both 0, and takes their mean.",
    )
    yield (
        "scaled scores",
        ([[[0] * 4, [1] * 4]], [[[0] * 4, [1, 1, 0, 0]]], [[[0], [1]]], [[[0], [1]]]),
        "The second token's scores are 0 and 2 / √4 = 1, so its weights are 0.269 and 0.731.",
    )
    yield (
        "large scores",
        ([[[20] * 4] * 2], [[[20] * 4] * 2], [[[1], [3]]], [[[1], [0]]]),
        "Every score is 800. The exponential overflows, but equal scores still share equally.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(t: int, d: int, q: float = 0, k: float | np.ndarray = 0, spread: float = 2) -> tuple:
        queries, keys = uniform(-spread, spread, (2, 2, t, d))
        values, upstream = uniform(-2, 2, (2, 2, t, rng.randint(1, 3)))
        return tuple(each.round(2) for each in (q + queries, k + keys, values, upstream))

    t = rng.randint(3, 5)
    yield "one token", draw(1, rng.randint(2, 5))
    yield "as many tokens as features", draw(t, t)
    yield "very large scores", draw(t, 4, 19.8, 19.8, 0.1)
    yield "very negative scores", draw(t, 4, 19.8, -19.8, 0.1)
    yield "the lowest scores", draw(t, 6, 19.9, -19.9, 0.1)
    rising = np.array([[-19.8]] * (t - 1) + [[19.8]])
    yield "the largest score is in the future", draw(t, 4, 19.8, rising, 0.1)


def probes(rng: Random) -> Iterator[tuple]:
    for t in (1, 2):
        for keys in ([20, 20], [-20, -20], [-20, 20], [20, 19]):
            values = [[rng.randint(1, 5)] for _ in range(t)]
            yield [[[20] * 4] * t], [[[key] * 4 for key in keys[:t]]], [values], [[[1]] * t]
    yield [[[20] * 6] * 2], [[[-20] * 6] * 2], [[[1], [3]]], [[[1], [1]]]
    for key in (-19, -15, -10):
        yield [[[20] * 4] * 2], [[[key] * 4, [17] * 4]], [[[1], [3]]], [[[1], [1]]]
