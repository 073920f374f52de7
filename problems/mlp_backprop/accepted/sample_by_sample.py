import numpy as np


def mlp_backprop(
    x: np.ndarray,
    labels: np.ndarray,
    w1: np.ndarray,
    b1: np.ndarray,
    w2: np.ndarray,
    b2: np.ndarray,
    decay: float,
) -> dict:
    loss = 0.5 * decay * (np.vdot(w1, w1) + np.vdot(w2, w2))
    total = {"loss": loss, "dw1": decay * w1, "db1": 0, "dw2": decay * w2, "db2": 0}
    for row, label in zip(x, labels):
        before = b1 + (w1 * row[:, None]).sum(axis=0)
        after = before.clip(0)
        scores = b2 + after @ w2
        log_total = np.logaddexp.reduce(scores)
        top = np.exp(scores - log_total) - (np.arange(len(b2)) == label)
        bottom = np.where(before > 0, w2 @ top, 0)
        own = [log_total - scores[label], np.outer(row, bottom), bottom, np.outer(after, top), top]
        total = {name: total[name] + part / len(x) for name, part in zip(total, own)}
    return total
