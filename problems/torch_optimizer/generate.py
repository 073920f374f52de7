from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.optim.sgd import sgd


def oracle(
    start: np.ndarray,
    gradients: np.ndarray,
    has_gradient: list[bool],
    lr: float,
    momentum: float,
    weight_decay: float,
) -> dict:
    (weight, bias), velocities = torch.tensor(start), ([None], [None], [None])
    other, ones = torch.zeros_like(weight), torch.ones_like(weight)
    fixed = {"dampening": 0, "nesterov": False, "maximize": False}
    history = []
    for step, (dweight, dbias) in enumerate(torch.tensor(gradients)):
        first = {"lr": lr / 2**step, "momentum": momentum, "weight_decay": weight_decay}
        second = {"lr": lr, "momentum": momentum / 2**step, "weight_decay": 0}
        if has_gradient[step]:
            sgd([weight], [dweight], velocities[0], **first, **fixed)
        sgd([other], [ones], velocities[1], **first, **fixed)
        sgd([bias], [dbias], velocities[2], **second, **fixed)
        history.append([weight.tolist(), bias.tolist()])
    return {
        "weight after each step": np.array(history)[:, 0],
        "bias after each step": np.array(history)[:, 1],
        "other at the end": other.numpy(),
        "last gradients": gradients[-1, [has_gradient[-1], True]],
    }


def samples() -> Iterator[tuple]:
    yield (
        "gathering speed",
        ([[0], [0]], [[[2], [2]]] * 2, [True, True], 1, 0.5, 0),
        "The weight's velocity is 2 and then 3, at half the rate. The bias's is 2 and then 2.5.",
    )
    yield (
        "weight decay",
        ([[4], [4]], [[[0], [0]]], [True], 0.5, 0.5, 0.25),
        "The weight's velocity is 0.25 × 4. The bias is in a group with no decay.",
    )
    yield (
        "a missing gradient",
        ([[0], [0]], [[[4], [0]]] * 3, [True, False, True], 1, 0.5, 0),
        "The weight rests at the second step. At the third, its velocity is 0.5 × 4 + 4.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(used: list[int], momentum: float = 0.9, decay: float = 0.1, reach: float = 3) -> tuple:
        d = rng.randint(2, 5)
        gradients = uniform(-reach, reach, (len(used), 2, d)).round(1)
        return uniform(-3, 3, (2, d)).round(1), gradients, [*map(bool, used)], 0.1, momentum, decay

    yield "no momentum", draw([1, 1, 1], momentum=0)
    yield "no weight decay", draw([1, 1, 1], decay=0)
    yield "gradients of zero", draw([1, 1, 1], reach=0)
    yield "no gradient at first", draw([0, 1, 1])
    yield "no gradient in between", draw([1, 0, 0, 1])
