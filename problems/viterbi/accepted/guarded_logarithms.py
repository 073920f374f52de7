import numpy as np


def viterbi(
    start: np.ndarray, transition: np.ndarray, emission: np.ndarray, observations: list[int]
) -> list[int]:
    first, move, emit = (-np.log(p + 1e-12) for p in (start, transition, emission))
    costs = emit.T[observations]
    for t in range(len(costs) - 2, -1, -1):
        costs[t] += (move + costs[t + 1]).min(1)
    path = []
    for row in costs:
        path.append(int(np.argmin(row + (move[path[-1]] if path else first))))
    return path
