import numpy as np


def viterbi(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> list[int]:
    states = range(len(start))
    paths = [(start[i] * emission[i, observations[0]], [i]) for i in states]
    for symbol in observations[1:]:
        top = max(paths)[0]
        paths = [
            max(
                (p / top * transition[path[-1], j] * emission[j, symbol], [*path, j])
                for p, path in paths
            )
            for j in states
        ]
    return max(paths)[1]
