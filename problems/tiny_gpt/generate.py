import math
from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F

LEAD = 1e-6


def norm(x: torch.Tensor, gain: torch.Tensor) -> torch.Tensor:
    return F.layer_norm(x, gain.shape, gain)


def block(x: torch.Tensor, weights: list[torch.Tensor], heads: int) -> torch.Tensor:
    gain1, w_qkv, w_out, gain2, w_up, w_down = weights
    thirds = (norm(x, gain1) @ w_qkv).chunk(3, dim=1)
    q, k, v = (torch.stack(third.chunk(heads, dim=1)) for third in thirds)
    x = x + torch.hstack(F.scaled_dot_product_attention(q, k, v, is_causal=True).unbind()) @ w_out
    return x + F.gelu(norm(x, gain2) @ w_up, approximate="tanh") @ w_down


def decode(tokens: list[int], *rest: np.ndarray | int) -> tuple[np.ndarray, list[int], float]:
    """The logits, the whole text, and the least lead that a new token had."""
    *arrays, heads, count = rest
    embedding, positions, *stacks, final_gain = map(torch.tensor, arrays)

    def model(window: list[int]) -> np.ndarray:
        x = F.embedding(torch.tensor(window), embedding) + positions[: len(window)]
        for weights in zip(*stacks):
            x = block(x, weights, heads)
        return F.linear(norm(x, final_gain), embedding).numpy()

    text, lead = list(tokens), math.inf
    for _ in range(count):
        logits = model(text[-len(positions) :])[-1]
        second, best = np.argsort(logits)[-2:]
        text.append(int(best))
        lead = min(lead, logits[best] - logits[second])
    return model(tokens), text, lead


def oracle(*arguments: np.ndarray | list | int) -> tuple[np.ndarray, list[int]]:
    return decode(*arguments)[:2]


def promise(*arguments: np.ndarray | list | int) -> bool:
    return arguments[-1] == 0 or decode(*arguments)[2] >= LEAD


def repair(
    tokens: list[int], embedding: np.ndarray, positions: np.ndarray, *rest: np.ndarray | int
) -> tuple:
    tokens = [token % len(embedding) for token in tokens[: len(positions)]]
    *weights, heads, count = rest
    return tokens, embedding, positions, *weights, math.gcd(heads, embedding.shape[1]), count


def samples() -> Iterator[tuple]:
    embedding, nowhere = [[1, -1], [-1, 1]], np.zeros((3, 2))

    def blocks(w_out: np.ndarray) -> tuple:
        return [[2, 2]], [np.eye(2, 6, 4)], [w_out], [[1, 1]], [[[0], [0]]], [[[0, 0]]]

    silent = blocks(np.zeros((2, 2)))
    yield (
        "a model that alternates",
        ([0], embedding, nowhere, *silent, [-1, -1], 1, 2),
        "The block adds nothing, and the final gain turns each token's vector into the other's.",
    )
    yield (
        "attention changes its mind",
        ([0, 0, 0, 0, 1], embedding, np.zeros((5, 2)), *blocks(np.eye(2)), [1, 1], 1, 1),
        "Attention adds twice the mean of the tokens so far. At the end that is (1.2, -1.2), "
        "which outweighs the last token's own (-1, 1).",
    )
    yield (
        "past the context",
        ([0], embedding, [[-2, 2], [2, -2]], *silent, [1, 1], 1, 3),
        "Position 0 always predicts 1, and position 1 predicts 0. Once the context is full, the "
        "last token is always at position 1.",
    )


def draw(rng: Random, n: int, context: int, layers: int, heads: int, d: int) -> tuple:
    noise = np.random.default_rng(rng.getrandbits(64))
    vocab, width = rng.randint(4, 6), heads * d
    each = [(width,), (width, 3 * width), (width, width), (width,), (width, 2), (2, width)]
    shapes = [(vocab, width), (context, width), *((layers, *shape) for shape in each), width]
    weights = [noise.uniform(-1, 1, shape).round(2) for shape in shapes]
    return rng.choices(range(vocab), k=n), *weights, heads


def hidden(rng: Random) -> Iterator[tuple]:
    yield "one token to start from", (*draw(rng, 1, 6, 1, 1, 4), 4)
    yield "several layers and heads", (*draw(rng, 4, 8, 3, 2, 3), 3)
    yield "nothing to generate", (*draw(rng, 3, 4, 2, 2, 2), 0)
    _, embedding, positions, _, w_qkv, *rest = draw(rng, 3, 3, 1, 1, 8)
    signs = np.resize([1, -1], 8)
    embedding[:2] = 2 * signs, -2 * signs
    for sign in (1, -1):
        w_qkv[0, :, :16] = np.outer(signs, np.repeat([1, sign], 8))
        weights = (embedding, positions / 10, [[2] * 8], w_qkv, *rest)
        yield "large scores", ([0, 1, 2], *weights, 0)
    opposed = w_qkv.copy()
    opposed[0, :, 8:12] *= -1
    yield "heads whose scores are far apart", ([0, 1], *weights[:3], opposed, *rest[:-1], 2, 0)
    for context in (2, 3, 4):
        yield "the text outgrows the context", (*draw(rng, context, context, 1, 2, 2), 4)


def probes(rng: Random) -> Iterator[tuple]:
    for layers, heads, d in ((1, 1, 3), (2, 1, 3), (1, 2, 2)) * 4:
        yield *draw(rng, 2, 3, layers, heads, d), 3
    # Scores and inputs to GELU are as large as the width allows.
    for width in (4, 8):
        signs, same = np.resize([1, -1], width), np.eye(width)
        aligned, gain = np.outer(signs, np.ones(width)), [2] * width
        layer = gain, np.hstack([aligned, -aligned, same]), same, gain, aligned[:, :1], same[:1]
        yield [0, 1], [signs, -signs], 0 * same[:2], *([each] for each in layer), gain, 1, 0
