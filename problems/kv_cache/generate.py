from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, prompt: int, chunk: int
) -> list[np.ndarray]:
    whole = F.scaled_dot_product_attention(*map(torch.tensor, (q, k, v)), is_causal=True).numpy()
    later = [whole[:, start : start + chunk] for start in range(prompt, q.shape[1], chunk)]
    return [whole[:, :prompt], *later]


def samples() -> Iterator[tuple]:
    flat = ([[[0], [0], [0]]], [[[1], [2], [3]]], [[[2], [4], [9]]])
    yield (
        "a prompt, then one token",
        (*flat, 2, 1),
        "All scores are 0, so the outputs are the running means 2, 3 and 5.",
    )
    yield (
        "one token, then two",
        (*flat, 1, 2),
        "The outputs are the same. The second token sees the first and itself, but not the third.",
    )
    yield (
        "a cached key wins",
        ([[[1], [1]]], [[[1], [0]]], [[[10], [0]]], 1, 1),
        "The second query scores 1 with the cached key and 0 with its own. The weights are 0.731 "
        "and 0.269.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    n, d = rng.randint(8, 11), rng.randint(2, 4)
    q, k, v = (normal(2, n, d) for _ in range(3))
    yield "one token at a time", (q, k, v, 1, 1)
    yield "a prompt, then single tokens", (q, k, v, 5, 1)
    yield "several tokens at a time", (q, k, v, 2, 3)
    rising = np.linspace(-26, 26, n)[:, None]
    yield "later keys score far higher", (q + 26, k + rising, v, 4, 4)


def probes(rng: Random) -> Iterator[tuple]:
    for prompt, chunk in ((1, 1), (1, 2), (2, 2), (1, 3)) * 2:
        q, k, v = ([[[rng.randint(-2, 2)] for _ in range(4)]] for _ in range(3))
        yield q, k, v, prompt, chunk
    # The first token's own key scores as low as the bounds allow, and the next one as high.
    # The second head has it the other way round.
    for d in (1, 6):
        ones = np.ones((2, 2, d))
        yield ones * [[[30]], [[-30]]], ones * [[-30], [30]], ones * [[1], [2]], 2, 1
