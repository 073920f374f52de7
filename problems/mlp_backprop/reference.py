import numpy as np


def mlp_backprop(
    x: np.ndarray,
    labels: np.ndarray,
    w1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: np.ndarray,
    decay: float,
) -> dict[str, np.ndarray | float]:
    n = len(x)
    hidden = np.maximum(x @ w1 + b1, 0)
    logits = hidden @ w2 + b2
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    penalty = decay / 2 * (np.sum(w1**2) + np.sum(w2**2))
    loss = penalty - log_p[np.arange(n), labels].mean()

    dlogits = np.exp(log_p)
    dlogits[np.arange(n), labels] -= 1
    dlogits /= n
    dhidden = (dlogits @ w2.T) * (hidden > 0)
    return {
        "loss": float(loss),
        "dw1": x.T @ dhidden + decay * w1,
        "db1": dhidden.sum(axis=0),
        "dw2": hidden.T @ dlogits + decay * w2,
        "db2": dlogits.sum(axis=0),
    }
