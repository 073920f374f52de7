def cohen_kappa(first: list[int], second: list[int]) -> float:
    """Return the raters' agreement beyond chance, rounded to four decimals."""
    raise NotImplementedError
