from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, weight: np.ndarray, bias: np.ndarray, stride: int, padding: int) -> dict:
    inputs = [torch.tensor(each, requires_grad=True) for each in (x, weight, bias)]
    output = torch.conv2d(*inputs, stride, padding)
    gradients = torch.autograd.grad(output.square().sum() / 2, inputs)
    names = "output", "dx", "dweight", "dbias"
    return {name: each.detach().numpy() for name, each in zip(names, (output, *gradients))}


def samples() -> Iterator[tuple]:
    yield (
        "two places",
        ([[[[1, 2, 4]]]], [[[[-1, 1]]]], [0], 1, 0),
        "The filter takes each pixel from its right-hand neighbour: 2 - 1 and 4 - 2.",
    )
    yield (
        "two channels",
        ([[[[1, 2]], [[3, 4]]]], [[[[1]], [[2]]]], [1], 1, 0),
        "The channels add up, and the bias is added once: 1 + 2 × 3 + 1 and 2 + 2 × 4 + 1.",
    )
    yield (
        "padding and stride",
        ([[[[1, 2], [3, 4]]]], [[[[1, 0], [0, 2]]]], [0], 2, 1),
        "The padded image is 4 by 4. Each of the four patches holds one pixel and three zeros.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    integers = np.random.default_rng(rng.getrandbits(64)).integers

    def draw(image: tuple, kernel: tuple, stride: int = 1, padding: int = 0) -> tuple:
        c, f = rng.randint(2, 3), rng.randint(2, 3)
        shapes = (2, c, *image), (f, c, *kernel), f
        return *(integers(-4, 5, shape) / 2 for shape in shapes), stride, padding

    yield "an oblong image and filter", draw((3, 6), (2, 3))
    yield "a stride that leaves pixels over", draw((5, 6), (2, 3), stride=2)
    yield "a filter as large as the image", draw((3, 3), (3, 3))
    yield "a filter that fits only with padding", draw((1, 2), (3, 3), padding=1)
    yield "patches of padding alone", draw((2, 2), (1, 1), stride=2, padding=2)
