"""You return observed minus chance agreement. Divide that by 1 minus the chance agreement, so that
full agreement scores 1."""

from collections import Counter


def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    observed = sum(one == other for one, other in zip(first, second)) / n
    first_counts = Counter(first)
    second_counts = Counter(second)
    chance = sum(first_counts[label] * second_counts[label] for label in first_counts) / n**2
    return round(observed - chance, 4)
