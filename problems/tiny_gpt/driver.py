from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    tokens: list[int],
    embedding: np.ndarray,
    positions: np.ndarray,
    gain1: np.ndarray,
    w_qkv: np.ndarray,
    w_out: np.ndarray,
    gain2: np.ndarray,
    w_up: np.ndarray,
    w_down: np.ndarray,
    final_gain: np.ndarray,
    heads: int,
    count: int,
) -> tuple[np.ndarray, list[int]]:
    names = ["gain1", "w_qkv", "w_out", "gain2", "w_up", "w_down"]
    layers = zip(gain1, w_qkv, w_out, gain2, w_up, w_down)
    params = {
        "embedding": embedding,
        "positions": positions,
        "blocks": [dict(zip(names, layer)) for layer in layers],
        "final_gain": final_gain,
    }
    logits = solution.gpt(list(tokens), params, heads)
    return logits, solution.generate(list(tokens), params, heads, count)
