from types import ModuleType

import numpy as np


def run(
    solution: ModuleType, table: np.ndarray, width: int, eos: int
) -> list[tuple[list[int], float]]:
    def step(tokens: list[int]) -> np.ndarray:
        return table[len(tokens), tokens[-1] if len(tokens) else 0].copy()

    beam = solution.beam_search(step, width, len(table), eos)
    return [(list(tokens), score) for tokens, score in beam]
