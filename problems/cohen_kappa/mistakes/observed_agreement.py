"""Your results are the observed agreement alone, which is accuracy. Subtract the chance agreement,
and divide by 1 minus the chance agreement."""


def cohen_kappa(first: list[int], second: list[int]) -> float:
    return round(sum(one == other for one, other in zip(first, second)) / len(first), 4)
