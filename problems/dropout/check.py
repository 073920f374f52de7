import math

import numpy as np

# By Chernoff's bound, fair draws fail one test with a chance below 2 exp(-24), or 8e-11.
SURPRISE = 24
AXES = ("call", "row", "column")


def check(result: dict, x: np.ndarray, p: float, training: bool, calls: int) -> str | None:
    outputs = result["outputs"]
    if not np.array_equal(result["x_afterwards"], x):
        return "The function changed x itself."
    x = np.broadcast_to(x, outputs.shape)
    if not training:
        return (
            None if is_close(outputs, x) else "Outside training, the values must stay as they are."
        )
    kept = outputs != 0
    if p == 1:
        return "With p = 1, every element must be 0." if kept.any() else None
    # A zero of x looks the same whether it is dropped or not.
    return wrong_values(outputs[kept], x[kept], p) or wrong_draws(~kept, x != 0, p)


def wrong_values(kept: np.ndarray, x: np.ndarray, p: float) -> str | None:
    if is_close(kept, x / (1 - p)):
        return None
    if is_close(kept, x):
        return "The elements that are kept are not scaled. Divide them by 1 - p."
    if is_close(kept * p, x):
        return "The elements that are kept are divided by p, not by 1 - p."
    return "Each element must be either 0 or its value in x divided by 1 - p."


def wrong_draws(dropped: np.ndarray, visible: np.ndarray, p: float) -> str | None:
    alike = {name: pairs_alike(dropped, visible, axis) for axis, name in enumerate(AXES)}
    linked = [name for name in AXES if is_unlikely(alike[name], p**2 + (1 - p) ** 2)]
    drops = dropped[visible]
    # A shared mask skews the rate too, so it is named first.
    for name in linked:
        if alike[name].all() and drops.any() and not drops.all():
            return f"One {name} after another drops the same elements. Each needs its own draws."
    if is_unlikely(drops, p):
        rate = f"Of {drops.size} nonzero elements, {drops.mean():.1%} are dropped"
        if not is_unlikely(drops, 1 - p):
            return f"{rate}, which is near 1 - p. It should be near p, {p:.1%}."
        return f"{rate}. It should be near {p:.1%}."
    if linked:
        return f"The draws are not independent from one {linked[0]} to the next."
    return None


def pairs_alike(dropped: np.ndarray, visible: np.ndarray, axis: int) -> np.ndarray:
    """Whether neighbours share their fate. No element is in two pairs, so pairs are independent."""
    dropped, visible = dropped.swapaxes(0, axis), visible.swapaxes(0, axis)
    return (dropped[:-1:2] == dropped[1::2])[visible[:-1:2] & visible[1::2]]


def is_unlikely(events: np.ndarray, chance: float) -> bool:
    """Whether independent events of that chance would almost never be so many, or so few."""
    total, hits = events.size, int(events.sum())
    surprise = 0.0
    for seen, expected in ((hits, total * chance), (total - hits, total * (1 - chance))):
        if seen:
            surprise += seen * math.log(seen / expected) if expected > 0 else math.inf
    return surprise > SURPRISE


def is_close(values: np.ndarray, wanted: np.ndarray) -> bool:
    return bool((np.abs(values - wanted) <= 1e-6 * np.abs(wanted)).all())
