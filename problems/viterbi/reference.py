import numpy as np


def viterbi(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> list[int]:
    with np.errstate(divide="ignore"):
        log_start, log_move, log_emit = np.log(start), np.log(transition), np.log(emission)
    best = log_start + log_emit[:, observations[0]]
    came_from = []
    for symbol in observations[1:]:
        scores = best[:, None] + log_move
        came_from.append(scores.argmax(axis=0))
        best = scores.max(axis=0) + log_emit[:, symbol]

    path = [int(best.argmax())]
    for previous in reversed(came_from):
        path.append(int(previous[path[-1]]))
    return path[::-1]
