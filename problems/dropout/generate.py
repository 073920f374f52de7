from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(x: np.ndarray, p: float, training: bool, calls: int) -> dict:
    torch.default_generator.manual_seed(1)
    outputs = torch.nn.functional.dropout(torch.tensor(x).repeat(calls, 1, 1), p, training)
    return {"outputs": outputs.numpy(), "x_afterwards": x}


def repair(x: np.ndarray, p: float, training: bool, calls: int) -> tuple:
    return x, p, training, max(1, min(calls, 6000 // x.size))


def samples() -> Iterator[tuple]:
    yield (
        "half are dropped",
        ([[1, 2, 3, 4]], 0.5, True, 2),
        "Each element is 0 or doubled. Yours may drop others.",
    )
    yield "evaluation", ([[1, -2], [3, 4]], 0.5, False, 1), "Nothing is dropped or scaled."
    yield (
        "a low rate",
        ([[4, 8, -4], [8, 4, 12]], 0.2, True, 1),
        "About one in five is dropped, and the rest are divided by 0.8.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def filled(n: int, d: int) -> np.ndarray:
        return np.full((n, d), 0.5 + rng.randint(-9, 9))

    for p in (0.01, 0.1, 0.3, 0.5, 0.7, 0.95):
        yield "the rate over many elements", (filled(rng.randint(55, 60), 100), p, True, 1)
    for shape in ((1, 1), (1, 2), (2, 1), (4, 5)):
        for p in (0.3, 0.5):
            yield "fresh, independent draws", (filled(*shape), p, True, 300)
    yield "nothing is dropped", (filled(rng.randint(20, 30), 30), 0.0, True, 2)
    yield "everything is dropped", (filled(rng.randint(2, 9), 3), 1.0, True, 2)
    yield "evaluation at the highest rate", (filled(rng.randint(2, 9), 3), 1.0, False, 1)


def probes(rng: Random) -> Iterator[tuple]:
    """Only many draws can show a wrong rate or a shared mask."""
    for p in (0.2, 0.25, 0.3, 0.75):
        yield np.ones((2, 6)), p, True, 60
    yield np.ones((1, 2)), 0.5, True, 300
