from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    labels: np.ndarray,
    test_size: int,
    seed: int,
) -> list:
    split = solution.stratified_split
    seeds = [seed, seed, seed + 1, seed + 2, seed + 3]
    rngs = map(np.random.default_rng, seeds)
    return [split(labels.copy(), test_size, rng) for rng in rngs]
