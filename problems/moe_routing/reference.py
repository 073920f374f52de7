import numpy as np


def softmax_rows(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def moe_routing(
    x: np.ndarray, logits: np.ndarray, experts: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray]:
    chosen = np.argsort(-logits, axis=1, kind="stable")[:, :k]
    gates = softmax_rows(np.take_along_axis(logits, chosen, axis=1))
    output = np.zeros((len(x), experts.shape[2]))
    # Each expert runs once, on only the tokens that chose it.
    for index, expert in enumerate(experts):
        tokens, ranks = np.nonzero(chosen == index)
        output[tokens] += gates[tokens, ranks, None] * (x[tokens] @ expert)
    return output, chosen
