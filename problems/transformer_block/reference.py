import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def layer_norm(x: np.ndarray, gain: np.ndarray) -> np.ndarray:
    centred = x - x.mean(axis=-1, keepdims=True)
    return gain * centred / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)


def gelu_tanh(x: np.ndarray) -> np.ndarray:
    return 0.5 * x * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))


def attend(qkv: np.ndarray, heads: int) -> np.ndarray:
    n = len(qkv)
    q, k, v = qkv.reshape(n, 3, heads, -1).transpose(1, 2, 0, 3)
    scores = q @ k.swapaxes(1, 2) / np.sqrt(q.shape[-1])
    weights = softmax_rows(np.where(np.tri(n, dtype=bool), scores, -np.inf))
    return (weights @ v).swapaxes(0, 1).reshape(n, -1)


def transformer_block(
    x: np.ndarray,
    gain1: np.ndarray,
    w_qkv: np.ndarray,
    w_out: np.ndarray,
    gain2: np.ndarray,
    w_up: np.ndarray,
    w_down: np.ndarray,
    heads: int,
) -> np.ndarray:
    x = x + attend(layer_norm(x, gain1) @ w_qkv, heads) @ w_out
    return x + gelu_tanh(layer_norm(x, gain2) @ w_up) @ w_down
