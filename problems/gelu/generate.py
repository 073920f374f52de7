from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, approximate: bool) -> np.ndarray:
    form = "tanh" if approximate else "none"
    return torch.nn.functional.gelu(torch.tensor(x), approximate=form).numpy()


def samples() -> Iterator[tuple]:
    yield "exact", ([[-1, 0, 1]],), "A standard normal number is below 1 with probability 0.8413."
    yield "approximate", ([[-1, 0, 1]], True), "The results differ in the fourth decimal."
    yield "far from zero", ([[-10], [10]], False), "Here GELU is all but the same as ReLU."


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform
    for name, low, high in [
        ("the dip below zero", -2, 0),
        ("where the two forms differ most", 2, 3.5),
        ("near zero", -0.1, 0.1),
        ("large inputs", -100, 100),
    ]:
        for approximate in (False, True):
            yield name, (uniform(low, high, (2, rng.randint(2, 6))).round(3), approximate)
