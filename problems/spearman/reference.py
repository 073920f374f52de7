import math
from collections import Counter


def spearman(x: list[float], y: list[float]) -> float:
    first, second = centred_ranks(x), centred_ranks(y)
    dot = sum(a * b for a, b in zip(first, second))
    return round(dot / (math.hypot(*first) * math.hypot(*second)), 4)


def centred_ranks(values: list[float]) -> list[float]:
    rank = {}
    below = 0
    for value, count in sorted(Counter(values).items()):
        # Equal values fill the places from below + 1 to below + count.
        rank[value] = below + (count + 1) / 2
        below += count
    mean_rank = (len(values) + 1) / 2
    return [rank[value] - mean_rank for value in values]
