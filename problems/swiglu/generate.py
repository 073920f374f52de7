from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(*arrays: np.ndarray) -> np.ndarray:
    x, w_gate, w_up, w_down = map(torch.tensor, arrays)
    return (torch.nn.functional.silu(x @ w_gate) * (x @ w_up) @ w_down).numpy()


def samples() -> Iterator[tuple]:
    yield "one unit", ([[1]], [[1]], [[2]], [[3]]), "silu(1) is 0.731, which is multiplied by 6."
    yield (
        "a shut gate",
        ([[1, 2]], [[2, 0], [-1, 1]], [[3, 1], [3, 0]], [[1, 1], [1, -1]]),
        "The gates are 0 and 2. The first unit passes nothing, and the second silu(2) × 1.",
    )
    yield (
        "large gates",
        ([[30]], [[30, -30]], [[1, 1]], [[1], [1]]),
        "silu(900) is 900, and silu(-900) is 0.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(n: int, d: int, h: int, reach: float = 2) -> tuple:
        x, w_gate = (uniform(-reach, reach, shape).round(1) for shape in [(n, d), (d, h)])
        return x, w_gate, uniform(-1, 1, (d, h)).round(1), uniform(-1, 1, (h, d)).round(1)

    d = rng.randint(3, 5)
    yield "square matrices", draw(d, d, d)
    yield "one row", draw(1, d, 2 * d)
    yield "one hidden unit", draw(4, d, 1)
    yield "gates far from zero", draw(4, 10, 8, reach=30)
