import numpy as np


def info_nce(
    queries: np.ndarray, keys: np.ndarray, temperature: float, symmetric: bool = False
) -> float:
    lengths = np.outer(np.sqrt((queries**2).sum(1)), np.sqrt((keys**2).sum(1)))
    logits = queries @ keys.T / (lengths + 1e-8) / temperature
    losses = []
    for axis in (0, 1) if symmetric else (1,):
        shifted = logits - logits.max(axis, keepdims=True)
        losses.append(np.log(np.exp(shifted).sum(axis)) - shifted.diagonal())
    return np.mean(losses)
