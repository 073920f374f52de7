from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, labels: np.ndarray, *rest: np.ndarray | float) -> dict:
    *parameters, decay = rest
    w1, b1, w2, b2 = (torch.tensor(each, requires_grad=True) for each in parameters)
    logits = torch.relu(torch.tensor(x) @ w1 + b1) @ w2 + b2
    loss = torch.nn.functional.cross_entropy(logits, torch.tensor(labels))
    loss = loss + decay / 2 * (w1.square().sum() + w2.square().sum())
    loss.backward()
    named = {"dw1": w1, "db1": b1, "dw2": w2, "db2": b2}
    return {"loss": loss.item()} | {name: each.grad.numpy() for name, each in named.items()}


def repair(
    x: np.ndarray,
    labels: np.ndarray,
    w1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: np.ndarray,
    decay: float,
) -> tuple:
    return x, labels % len(b2), w1, b1, w2, b2, decay


def samples() -> Iterator[tuple]:
    yield (
        "one hidden unit",
        ([[2]], [0], [[1]], [0], [[1, 0]], [0, 2], 0.0),
        "Both logits are 2, so the loss is ln 2 and their gradient is [-0.5, 0.5].",
    )
    yield (
        "a unit that is off",
        ([[2]], [0], [[1, -1]], [0, 0], [[1, 0], [3, 1]], [0, 2], 0.0),
        "The second unit gives 0, and none of its weights gets a gradient.",
    )
    yield (
        "with decay",
        ([[2]], [0], [[1]], [0], [[1, 0]], [0, 2], 0.5),
        "The penalty is 0.25 × 2, and each weight's gradient gains half of that weight.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))

    def case(n: int, d: int, h: int, k: int) -> list:
        x, *parameters = (
            draw.uniform(-1, 1, shape).round(3) for shape in [(n, d), (d, h), h, (h, k), k]
        )
        return [x, draw.integers(k, size=n), *parameters]

    size = rng.randint(3, 6)
    yield "all shapes square", (*case(size, size, size, size), 0.1)
    x, labels, w1, b1, w2, b2 = case(size + 3, 8, size + 2, size)
    yield "logits far apart", (10 * x, labels, 10 * w1, b1, 10 * w2, b2, 0.0)
    yield "units exactly at zero", (0 * x, labels, w1, 0 * b1, w2, b2, 0.01)
    yield "every unit is off", (x, labels, w1, b1 - 9, w2, b2, 0.5)
