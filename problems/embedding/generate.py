from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(
    table: np.ndarray, ids: np.ndarray, upstream: np.ndarray, padding_id: int | None
) -> dict:
    weights = torch.tensor(table, requires_grad=True)
    output = torch.nn.functional.embedding(torch.tensor(ids), weights, padding_id)
    output.backward(torch.tensor(upstream))
    return {"output": output.detach().numpy(), "dtable": weights.grad.numpy()}


def repair(
    table: np.ndarray, ids: np.ndarray, upstream: np.ndarray, padding_id: int | None
) -> tuple:
    return table, ids % len(table), upstream, padding_id and padding_id % len(table)


def samples() -> Iterator[tuple]:
    yield (
        "two tokens",
        ([[1, 2], [3, 4], [5, 6]], [[2, 0]], [[[1, 1], [7, 8]]], None),
        "Each gradient goes back to the row that was looked up. Row 1 was not used.",
    )
    yield (
        "a repeated token",
        ([[1], [2]], [[1, 1, 0]], [[[3], [4], [5]]], None),
        "Token 1 appears twice, and gets 3 + 4.",
    )
    yield (
        "padding",
        ([[9], [2]], [[1, 0]], [[[3], [4]]], 0),
        "Row 0 is looked up as usual, but gets no gradient.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))
    v, d, n, t = (rng.randint(3, 6) for _ in range(4))
    table, upstream = draw.normal(size=(v, d)).round(2), draw.normal(size=(n, t, d)).round(2)
    ids = draw.permutation(np.arange(n * t) % v).reshape(n, t)
    yield "one token throughout", (table, np.full((n, t), rng.randrange(v)), upstream, None)
    yield "the first token pads", (table, ids, upstream, 0)
    yield "the last token pads", (table, ids, upstream, v - 1)
    yield "unused tokens", (table, ids // 2, upstream, None)
