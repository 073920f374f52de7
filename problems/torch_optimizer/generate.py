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
    (weight, bias), velocities = torch.tensor(start), ([None], [None])
    fixed = {"momentum": momentum, "dampening": 0, "nesterov": False, "maximize": False}
    history = []
    for step, (dweight, dbias) in enumerate(torch.tensor(gradients)):
        if has_gradient[step]:
            rate = lr / 2**step
            sgd([weight], [dweight], velocities[0], lr=rate, weight_decay=weight_decay, **fixed)
        sgd([bias], [dbias], velocities[1], lr=lr, weight_decay=0, **fixed)
        history.append([weight.tolist(), bias.tolist()])
    return {
        "weight after each step": np.array(history)[:, 0],
        "bias after each step": np.array(history)[:, 1],
        "last gradients": gradients[-1, [has_gradient[-1], True]],
    }


def samples() -> Iterator[tuple]:
    yield (
        "gathering speed",
        ([[0], [0]], [[[2], [2]]] * 2, [True, True], 1, 0.5, 0),
        "Both velocities are 2 and then 3. The weight's second step has half the rate.",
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
