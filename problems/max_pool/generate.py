from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(size: int, stride: int, x: np.ndarray, upstream: np.ndarray) -> dict:
    inputs = torch.tensor(x, requires_grad=True)
    output = torch.nn.functional.max_pool2d(inputs, size, stride)
    output.backward(torch.tensor(upstream))
    return {"output": output.detach().numpy(), "dx": inputs.grad.numpy()}


def samples() -> Iterator[tuple]:
    yield (
        "two windows",
        (2, 2, [[[[1, 5, 2, 0], [3, 4, 7, 6]]]], [[[[1, 2]]]]),
        "The winners are 5 and 7, and each gets its window's gradient.",
    )
    yield (
        "overlapping windows",
        (2, 1, [[[[1, 9, 2], [3, 4, 5]]]], [[[[1, 2]]]]),
        "The 9 wins both windows, and gets 1 + 2.",
    )
    yield (
        "a tie",
        (2, 2, [[[[-3, -1], [-1, -2]]]], [[[[4]]]]),
        "Of the two equal values, the one in the top row comes first.",
    )


def case(rng: Random, size: int, stride: int, shape: tuple, values: range) -> tuple:
    draw = np.random.default_rng(rng.getrandbits(64))
    pooled = *shape[:2], *((side - size) // stride + 1 for side in shape[2:])
    return size, stride, draw.choice(values, shape), draw.integers(1, 10, pooled)


def hidden(rng: Random) -> Iterator[tuple]:
    shape = 2, rng.randint(2, 3), rng.choice([5, 7]), 9
    yield "overlapping windows", case(rng, 3, 1, shape, range(-99, 99))
    yield "rows and columns left over", case(rng, 2, 2, shape, range(-99, 99))
    yield "gaps between windows", case(rng, 2, 3, shape, range(-99, 99))
    yield "all negative", case(rng, 3, 2, shape, range(-99, 0))
    yield "many ties", case(rng, 3, 2, shape, range(2))
    size, stride, x, upstream = case(rng, 2, 2, shape, range(9))
    yield "values that nearly tie", (size, stride, 1 + x * 2.0**-30, upstream)


def probes(rng: Random) -> Iterator[tuple]:
    for stride in [1, 2] * 10:
        yield case(rng, 2, stride, (1, 1, rng.randint(2, 4), 4), range(-3, rng.choice([0, 6])))
