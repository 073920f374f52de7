import heapq
from collections.abc import Callable

import numpy as np


def beam_search(step: Callable, width: int, max_length: int, eos: int) -> list:
    beam = [(0.0, ())]
    while live := [each for each in beam if eos not in each[1] and len(each[1]) < max_length]:
        pool = [each for each in beam if each not in live]
        for cost, tokens in live:
            costs = cost - step(list(tokens))
            best = np.argsort(costs, kind="stable")[:width]
            pool += [(costs[token], (*tokens, token)) for token in best]
        beam = heapq.nsmallest(width, pool)
    return [(tokens, -cost) for cost, tokens in beam]
