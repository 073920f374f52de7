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


def gpt(tokens: list[int], params: dict, heads: int) -> np.ndarray:
    """A row of logits for each token, which scores the token after it."""
    x = params["embedding"][tokens] + params["positions"][: len(tokens)]
    for block in params["blocks"]:
        qkv = layer_norm(x, block["gain1"]) @ block["w_qkv"]
        x = x + attend(qkv, heads) @ block["w_out"]
        x = x + gelu_tanh(layer_norm(x, block["gain2"]) @ block["w_up"]) @ block["w_down"]
    return layer_norm(x, params["final_gain"]) @ params["embedding"].T


def generate(tokens: list[int], params: dict, heads: int, count: int) -> list[int]:
    """The tokens, and `count` more, each the likeliest after those before it."""
    context = len(params["positions"])
    for _ in range(count):
        logits = gpt(tokens[-context:], params, heads)
        tokens = [*tokens, int(logits[-1].argmax())]
    return tokens
