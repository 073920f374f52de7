from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(x: np.ndarray, y: np.ndarray, lr: float, steps: int) -> tuple[np.ndarray, float]:
    # A step is one fixed linear map of (weights, bias, -1), so many steps are its power.
    table = np.column_stack([x, np.ones(len(x)), y])
    slope = 2 * table.T @ table / len(x)
    slope[-1] = 0
    end = -np.linalg.matrix_power(np.eye(len(slope)) - lr * slope, steps)[:, -1] + 0.0
    return end[:-2], float(end[-2])


def repair(x: np.ndarray, y: np.ndarray, lr: float, steps: int) -> tuple:
    limit = 1 / (1 + (x * x).sum() / len(x))
    return x, y, min(lr, float(f"{0.6 * limit:.1g}")), steps


def samples() -> Iterator[tuple]:
    line = ([[1], [2]], [3, 5])
    yield (
        "one step",
        (*line, 0.1, 1),
        "The errors are -3 and -5, so the gradients are -13 for the weight and -8 for the bias.",
    )
    yield (
        "two steps",
        (*line, 0.1, 2),
        "From 1.3 and 0.8, the errors are -0.9 and -1.6. The gradients are -4.1 and -2.5.",
    )
    yield "no steps", ([[1, 2]], [3], 0.1, 0), "The model is still at its start."


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    x = normal(rng.randint(10, 20), rng.randint(2, 3))
    y = x @ normal(x.shape[1]) + rng.randint(2, 9)
    yield "an exact line", (x, y, 0.05, 100)
    yield "far from converged", (x, y, 0.001, rng.randint(5, 20))
    yield "a repeated feature", (x[:, [0, 0]], y, 0.05, 30)
    yield "more features than samples", (normal(2, 5), normal(2), 0.02, 30)
    yield "only the bias can learn", (0 * x, y, 0.1, rng.randint(5, 10))
