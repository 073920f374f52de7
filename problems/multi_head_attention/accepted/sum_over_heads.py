import numpy as np


def multi_head_attention(
    x: np.ndarray,
    w_q: np.ndarray,
    w_k: np.ndarray,
    w_v: np.ndarray,
    w_o: np.ndarray,
    heads: int,
    causal: bool = False,
) -> np.ndarray:
    total = np.zeros_like(x)
    future = np.triu(np.full((x.shape[1], x.shape[1]), -1e9), 1)
    for own in np.split(np.arange(x.shape[2]), heads):
        match = w_q[:, own] @ w_k[:, own].T / len(own) ** 0.5
        scores = np.einsum("bid,bjd->bij", x @ match, x) + causal * future
        weights = np.exp(scores - np.logaddexp.reduce(scores, axis=2, keepdims=True))
        total += weights @ x @ (w_v[:, own] @ w_o[own])
    return total
