"""You sort the values, which moves them to other positions. Keep the order, and replace each run
that is out of order by its weighted mean."""


def isotonic(values: list[float], weights: list[float]) -> list[float]:
    return sorted(values)
