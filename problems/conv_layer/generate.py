from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    weights: np.ndarray,
    bias: np.ndarray,
    stride: int,
    padding: int,
    x: np.ndarray,
    upstream: np.ndarray,
) -> dict:
    w, b, inputs = (torch.tensor(each, requires_grad=True) for each in (weights, bias, x))
    output = torch.nn.functional.conv2d(inputs, w, b, stride, padding)
    output.backward(torch.tensor(upstream))
    parts = {"output": output.detach(), "dx": inputs.grad, "dweights": w.grad, "dbias": b.grad}
    return {name: part.numpy() for name, part in parts.items()}


def samples() -> Iterator[tuple]:
    yield (
        "one row",
        ([[[[1, 2]]]], [0], 1, 0, [[[[3, 4, 5]]]], [[[[1, 10]]]]),
        "The middle value is in both patches, and gets 1 × 2 + 10 × 1.",
    )
    yield (
        "two channels",
        ([[[[2]], [[-1]]]], [1], 1, 0, [[[[3]], [[4]]]], [[[[10]]]]),
        "A 1 × 1 kernel is a dense layer over the channels: 3 × 2 - 4 + 1.",
    )
    yield (
        "stride and padding",
        ([[[[1, 2], [3, 4]]]], [0], 2, 1, [[[[1, 2], [3, 4]]]], [[[[1, 1], [1, 1]]]]),
        "Each patch holds one value of x, which meets the opposite corner of the kernel.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))

    def case(image: tuple, kernel: tuple, stride: int, padding: int) -> tuple:
        c, f = rng.randint(2, 3), rng.randint(2, 3)
        sides = [(side + 2 * padding - k) // stride + 1 for side, k in zip(image, kernel)]
        shapes = [(f, c, *kernel), f, (2, c, *image), (2, f, *sides)]
        weights, bias, x, upstream = (draw.normal(size=shape).round(1) for shape in shapes)
        return weights, bias, stride, padding, x, upstream

    yield "no padding", case((5, 4), (3, 3), 1, 0)
    yield "an oblong kernel", case((4, 5), (2, 3), 1, 1)
    yield "rows and columns left over", case((6, 4), (3, 3), 2, 1)
    yield "gaps between patches", case((7, 6), (2, 2), 3, 0)
    yield "a kernel larger than the image", case((2, 3), (4, 4), 1, 2)
