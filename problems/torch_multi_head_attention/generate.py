from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn.functional import multi_head_attention_forward


def oracle(heads: int, d: int, *arrays: np.ndarray) -> tuple:
    *given, padding, upstream = arrays
    qkv, out, x = (torch.tensor(each, requires_grad=True) for each in given)
    tokens = x.transpose(0, 1)
    unused = dict.fromkeys(["in_proj_bias", "bias_k", "bias_v", "out_proj_bias"])
    output, _ = multi_head_attention_forward(
        *(tokens, tokens, tokens, heads * d, heads, qkv),
        **unused,
        add_zero_attn=False,
        dropout_p=0.0,
        out_proj_weight=out,
        key_padding_mask=torch.tensor(padding),
        need_weights=False,
    )
    output = output.transpose(0, 1)
    output.backward(torch.tensor(upstream))
    values = {"output": output.detach(), "dx": x.grad, "dqkv": qkv.grad, "dout": out.grad}
    shapes = {"qkv.weight": list(qkv.shape), "out.weight": list(out.shape)}
    return shapes, {name: tensor.numpy() for name, tensor in values.items()}


def repair(*arguments: object) -> tuple:
    *others, padding, upstream = arguments
    padding = np.array(padding)
    padding[padding.all(axis=1), 0] = False
    return *others, padding, upstream


def samples() -> Iterator[tuple]:
    yield (
        "equal scores",
        (1, 1, [[0], [1], [1]], [[2]], [[[1], [3]]], [[False, False]], [[[1], [0]]]),
        "Every query is 0, so both tokens take the mean value, 2. Then `out` doubles it.",
    )
    yield (
        "padding",
        (1, 1, [[1], [1], [1]], [[1]], [[[1], [3]]], [[False, True]], [[[1], [1]]]),
        "The second token is padding, so both tokens attend to the first alone.",
    )
    same = [[1, 0], [0, 1]]
    yield (
        "two heads",
        (2, 1, same * 3, same, [same], [[False, False]], [[[1, 0], [0, 0]]]),
        "For the first token, one head has the scores 1 and 0, and the other has 0 and 0.",
    )


def opposed(heads: int, size: float, upstream: float) -> tuple:
    """Keys that point away from the queries, so a mask must be lower than any score."""
    width = 2 * heads
    qkv = np.repeat([2.0, -2.0, 0.5], width)[:, None] * np.ones(width)
    x = np.array([[[size] * width, [1.0] * width]])
    return heads, 2, qkv, np.eye(width), x, np.array([[False, True]]), np.full(x.shape, upstream)


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(heads: int, d: int, padding: list[list[int]]) -> tuple:
        width, mask = heads * d, np.array(padding, bool)
        qkv, out = np.split(uniform(-1, 1, (4 * width, width)).round(1), [3 * width])
        x, upstream = uniform(-2, 2, (2, *mask.shape, width)).round(1)
        return heads, d, qkv, out, x, mask, upstream

    yield "one head", draw(1, 2, [[0] * rng.randint(3, 5)])
    yield "every axis the same length", draw(2, 2, [[0, 1], [0, 0]])
    yield "sequences of different lengths", draw(rng.randint(2, 3), 2, [[0, 0, 0, 1], [0, 0, 1, 1]])
    yield "padding first", draw(2, 2, [[1, 0, 0]])
    yield "one token", draw(rng.randint(2, 3), 2, [[0], [0]])
    yield "very negative scores", opposed(3, round(rng.uniform(2.7, 3), 2), rng.randint(1, 2))


def probes(rng: Random) -> Iterator[tuple]:
    """Two heads of two features are more than a drawn probe has room for."""
    for t in (2, 2, 2, 2, 3, 3, 3, 3):
        qkv, out, x, upstream = (
            [rng.choices([-1, 0, 1], k=4) for _ in range(rows)] for rows in (12, 4, t, t)
        )
        yield 2, 2, qkv, out, [x], [[False, False, True][:t]], [upstream]
    for heads, size in (1, 3), (3, 2.5), (3, 2.75), (3, 3):
        yield opposed(heads, size, 1)
