from types import ModuleType

import numpy as np


def run(
    solution: ModuleType, scores: np.ndarray, values: np.ndarray, block: int
) -> dict[str, np.ndarray]:
    (n, m), e = scores.shape, values.shape[1]
    state = np.full(n, -np.inf), np.zeros(n), np.zeros((n, e))
    seen = {"peak": [], "total": [], "output": []}
    for start in range(0, m, block):
        keys = slice(start, start + block)
        state = solution.online_softmax(*state, scores[:, keys], values[keys])
        for name, part in zip(seen, state):
            seen[name].append(np.copy(part))
    return {name: np.array(parts) for name, parts in seen.items()}
