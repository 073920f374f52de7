def kmeans(
    points: list[list[float]], centres: list[list[float]], rounds: int
) -> tuple[list[list[float]], list[int]]:
    """Return the final centres, and the index of the nearest one for each point."""
    raise NotImplementedError
