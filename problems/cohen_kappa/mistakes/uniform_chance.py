"""You take the chance agreement as 1 / k for k classes. It depends on how often each rater uses
each class: multiply their two shares for each class, and add up."""


def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    observed = sum(one == other for one, other in zip(first, second)) / n
    classes = set(first) | set(second)
    chance = 1 / len(classes)
    return round((observed - chance) / (1 - chance), 4)
