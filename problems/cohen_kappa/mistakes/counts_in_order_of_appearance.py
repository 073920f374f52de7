"""You pair the raters' counts in the order in which each first used a class, so counts of different
classes get multiplied. Look both up by label."""

from collections import Counter


def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    observed = sum(one == other for one, other in zip(first, second)) / n
    counts = zip(Counter(first).values(), Counter(second).values())
    chance = sum(one * other for one, other in counts) / n**2
    return round((observed - chance) / (1 - chance), 4)
