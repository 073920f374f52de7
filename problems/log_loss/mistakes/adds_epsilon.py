"""You add `eps` inside the logarithm. That moves every probability, and nearly doubles one that is
just above `eps`. Clip instead, with `min(max(p, eps), 1 - eps)`, which leaves the others alone."""

import math


def log_loss(y_true: list[int], y_prob: list[float]) -> float:
    eps = 2**-52
    losses = [-math.log((p if label else 1 - p) + eps) for label, p in zip(y_true, y_prob)]
    return round(sum(losses) / len(losses), 4)
