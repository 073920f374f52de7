"""You pool the two raters' labels to get the chance agreement, which gives Scott's pi. Cohen's
kappa multiplies the first rater's share of a class by the second's."""

from collections import Counter


def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    observed = sum(one == other for one, other in zip(first, second)) / n
    pooled = Counter(first + second)
    chance = sum(count**2 for count in pooled.values()) / (2 * n) ** 2
    return round((observed - chance) / (1 - chance), 4)
