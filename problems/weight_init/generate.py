import math
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
import torch

MOST_WEIGHTS = 4000
OPTIONS = list(product(["xavier", "he"], ["normal", "uniform"]))


def oracle(shape: list[int], scheme: str, distribution: str) -> list:
    """The checker judges the values, so a few draws are repeated, to keep the case files small."""
    torch.default_generator.manual_seed(1)
    fill = getattr(torch.nn.init, f"{'kaiming' if scheme == 'he' else scheme}_{distribution}_")
    draws = [fill(torch.empty(shape, dtype=torch.float64)).numpy() for _ in range(2)]
    return [np.resize(each.flat[:12], shape).round(4) for each in draws]


def promise(shape: list[int], scheme: str, distribution: str) -> bool:
    return math.prod(shape) <= MOST_WEIGHTS


def repair(shape: list[int], scheme: str, distribution: str) -> tuple:
    while math.prod(shape) > MOST_WEIGHTS:
        shape[shape.index(max(shape))] //= 2
    return shape, scheme, distribution


def samples() -> Iterator[tuple]:
    yield (
        "He, normal",
        ([1, 2], "he", "normal"),
        "The fan-in is 2, so the variance is 1. The driver calls the function twice.",
    )
    yield (
        "Xavier, uniform",
        ([2, 4], "xavier", "uniform"),
        "The variance is 2 / 6, which is that of numbers between -1 and 1.",
    )
    yield (
        "a convolution",
        ([1, 2, 2, 2], "he", "normal"),
        "The fan-in is 2 × 4, so the standard deviation is 0.5.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    for options in OPTIONS:
        yield "many inputs", ([rng.randint(15, 20), rng.randint(170, 199)], *options)
        yield "many outputs", ([rng.randint(170, 199), rng.randint(2, 4)], *options)
        yield "a square kernel", ([rng.randint(30, 40), rng.randint(8, 11), 3, 3], *options)
        yield "an oblong kernel", ([rng.randint(7, 9), rng.randint(25, 31), 2, 7], *options)
        yield "a kernel with one side", ([rng.randint(50, 60), rng.randint(9, 13), 5], *options)
        yield "one input", ([rng.randint(170, 199), 1], *options)


def probes(rng: Random) -> Iterator[tuple]:
    """Only many weights can show a wrong spread."""
    for shape, options in product([[40, 4], [4, 40], [20, 2, 2, 2], [3, 12, 4]], OPTIONS):
        yield shape, *options
