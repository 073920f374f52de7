from types import ModuleType

import numpy as np


def run(
    solution: ModuleType,
    labels: np.ndarray,
    test_size: int,
    seed: int,
    seeds: int,
) -> list:
    split = solution.stratified_split
    rngs = map(np.random.default_rng, [seed, *range(seed, seed + seeds)])
    return [split(labels.copy(), test_size, rng) for rng in rngs]
