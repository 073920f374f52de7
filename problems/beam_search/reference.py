from collections.abc import Callable

import numpy as np


def beam_search(
    step: Callable[[list[int]], np.ndarray], width: int, max_length: int, eos: int
) -> list[tuple[list[int], float]]:
    """Return the last beam as (tokens, score) pairs, best first."""
    beam = [([], 0.0)]
    for _ in range(max_length):
        candidates = []
        for tokens, score in beam:
            if tokens and tokens[-1] == eos:
                candidates.append((tokens, score))
                continue
            for token, log_prob in enumerate(step(tokens)):
                candidates.append(([*tokens, token], score + float(log_prob)))
        candidates.sort(key=lambda each: (-each[1], each[0]))
        beam = candidates[:width]
    return beam
