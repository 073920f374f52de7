from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(*arguments: np.ndarray) -> tuple:
    """The gradients by hand, from that of the merged weight."""
    weight, bias, a, b, alpha, x, upstream = arguments
    merged = weight + alpha * np.mean([np.outer(*pair) for pair in zip(b.T, a)], axis=0)
    dproduct = upstream.T @ x * alpha / len(a)
    return {"a": list(a.shape), "b": list(b.shape)}, {
        "base is frozen": True,
        "a starts varied": True,
        "b starts as zeros": True,
        "merged weight": merged,
        "base weight afterwards": weight,
        "output": x @ merged.T + bias,
        "dx": upstream @ merged,
        "da": b.T @ dproduct,
        "db": dproduct @ a.T,
    }


def samples() -> Iterator[tuple]:
    yield (
        "rank one",
        ([[1, 0]], [1], [[1, 2]], [[3]], 1, [[1, 1]], [[1]]),
        "The correction is 3 × [1, 2], so the merged weight is [4, 6].",
    )
    yield (
        "before training",
        ([[2]], [1], [[3]], [[0]], 1, [[4]], [[1]]),
        "While `b` is zero the layer acts as its base does, and `b` has a gradient but `a` none.",
    )
    yield (
        "the scale",
        ([[1]], [0], [[1], [2]], [[1, 1]], 4, [[1]], [[1]]),
        "The product is 3 and the scale is 4 / 2, so the merged weight is 1 + 6.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(d_in: int, d_out: int, rank: int, alpha: float, trained: bool = True) -> tuple:
        shapes = (d_out, d_in), d_out, (rank, d_in), (d_out, rank), (3, d_in), (3, d_out)
        weight, bias, a, b, x, upstream = (uniform(-2, 2, shape).round(1) for shape in shapes)
        return weight, bias, a, b * trained, alpha, x, upstream

    d = rng.randint(2, 4)
    yield "square matrices", draw(d, d, d, 8)
    yield "before training", draw(d, d + 1, 2, 4, trained=False)
    yield "alpha below the rank", draw(d + 2, d, 3, 1)
    yield "rank one", draw(d + 1, d + 2, 1, 16)
