import numpy as np

ROUNDING = 1e-6  # in a path's log-probability


def check(
    result: list[int],
    start: np.ndarray,
    transition: np.ndarray,
    emission: np.ndarray,
    observations: list[int],
) -> str | None:
    path = np.array(result)
    if path.min() < 0 or path.max() >= len(start):
        return f"States are numbered from 0 to {len(start) - 1}."
    with np.errstate(divide="ignore"):
        first, move, emit = np.log(start), np.log(transition), np.log(emission)
    score = first[path[0]] + move[path[:-1], path[1:]].sum() + emit[path, observations].sum()
    rest = emit[:, observations[-1]]
    for symbol in observations[-2::-1]:
        rest = emit[:, symbol] + (move + rest).max(axis=1)
    best = (first + rest).max()
    if score < best - ROUNDING:
        return f"Your path has the log-probability {score:.6f}, but the best has {best:.6f}."
    return None
