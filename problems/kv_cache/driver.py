from types import ModuleType

import numpy as np


def run(
    solution: ModuleType, q: np.ndarray, k: np.ndarray, v: np.ndarray, prompt: int, chunk: int
) -> list[np.ndarray]:
    cache = solution.KVCache()
    cuts = list(range(prompt, q.shape[1], chunk))
    pieces = [np.split(whole, cuts, axis=1) for whole in (q, k, v)]
    return [cache.attend(*piece) for piece in zip(*pieces)]
