import math

import numpy as np


def norm(row: np.ndarray, gain: np.ndarray) -> np.ndarray:
    row = row - math.fsum(row) / len(row)
    return row * gain * (row @ row / len(row) + 1e-5) ** -0.5


def advance(row: np.ndarray, cache: list, weights: list, heads: int) -> np.ndarray:
    """One token goes through one block, whose earlier keys and values are in the cache."""
    gain1, w_qkv, w_out, gain2, w_up, w_down = weights
    q, k, v = (norm(row, gain1) @ w_qkv).reshape(3, heads, -1)
    cache.append((k, v))
    keys, values = map(np.array, zip(*cache))
    scores = (keys * q).sum(axis=2, keepdims=True) / q.shape[1] ** 0.5
    row = row + (np.exp(scores - np.logaddexp.reduce(scores)) * values).sum(axis=0).ravel() @ w_out
    z = norm(row, gain2) @ w_up
    sigmoid = np.exp(-np.logaddexp(0, -math.sqrt(8 / math.pi) * z * (1 + 0.044715 * z * z)))
    return row + (z * sigmoid) @ w_down


def transformer_block(x: np.ndarray, *rest: np.ndarray | int) -> np.ndarray:
    *weights, heads = rest
    cache = []
    return np.array([advance(row, cache, weights, heads) for row in x])
