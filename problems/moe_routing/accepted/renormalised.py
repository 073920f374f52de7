import numpy as np


def moe_routing(
    x: np.ndarray, logits: np.ndarray, experts: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray]:
    shares = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
    left, chosen = shares.copy(), np.empty((len(x), k), int)
    for rank in range(k):
        chosen[:, rank] = left.argmax(axis=1)
        left[np.arange(len(x)), chosen[:, rank]] = -1
    gates = shares * (left < 0)
    gates /= gates.sum(axis=1, keepdims=True)
    return np.einsum("nm,nd,mde->ne", gates, x, experts), chosen
