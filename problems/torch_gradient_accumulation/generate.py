from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(weight: np.ndarray, x: np.ndarray, y: np.ndarray, sizes: list[int], lr: float) -> dict:
    """The whole batch at once, by hand."""
    errors = x @ weight.T - y
    return {
        "loss": float(np.mean(errors**2)),
        "weight": weight - lr * 2 * errors.T @ x / errors.size,
        "rows too many at once": 0,
    }


def repair(weight: object, x: list, y: object, sizes: list[int], lr: float) -> tuple:
    """The drawn sizes say where to cut."""
    cuts = {int(end) % len(x) for end in np.cumsum(sizes[1:])}
    return weight, x, y, np.diff(sorted(cuts | {0, len(x)})).tolist(), lr


def samples() -> Iterator[tuple]:
    yield (
        "equal micro-batches",
        ([[0]], [[1], [1]], [[1], [3]], [1, 1], 0.25),
        "The loss is (1 + 9) / 2. The micro-batches add -1 and -3 to the gradient.",
    )
    yield (
        "a short last one",
        ([[0]], [[1], [1], [1]], [[0], [0], [3]], [2, 1], 0.5),
        "The loss is 9 / 3. The mean of the two micro-batches' means would be 4.5.",
    )
    yield (
        "two outputs",
        ([[0], [0]], [[1]], [[2, 4]], [1], 0.5),
        "The mean is over both columns: (4 + 16) / 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(*sizes: int) -> tuple:
        n, d, k = sum(sizes), rng.randint(2, 5), rng.randint(2, 3)
        arrays = (uniform(-3, 3, shape).round(1) for shape in [(k, d), (n, d), (n, k)])
        return *arrays, list(sizes), 0.1

    yield "one micro-batch", draw(rng.randint(3, 8))
    yield "one row in each", draw(1, 1, 1, 1)
    yield "a short last micro-batch", draw(3, 3, rng.randint(1, 2))
    yield "very unequal micro-batches", draw(1, rng.randint(4, 6), 1)
