def cohen_kappa(first: list[int], second: list[int]) -> float:
    n = len(first)
    agreed = sum(one == other for one, other in zip(first, second))
    lucky = sum(first.count(label) * second.count(label) for label in set(first))
    return round((agreed * n - lucky) / (n * n - lucky), 4)
