"""You look up a class that only one rater used. Its count for the other is 0: use a Counter, or
.get(label, 0)."""


def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    observed = sum(one == other for one, other in zip(first, second)) / n
    first_counts = {label: first.count(label) for label in set(first)}
    second_counts = {label: second.count(label) for label in set(second)}
    chance = sum(first_counts[label] * second_counts[label] for label in first_counts) / n**2
    return round((observed - chance) / (1 - chance), 4)
