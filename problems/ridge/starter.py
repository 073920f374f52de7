def ridge(
    features: list[list[float]], targets: list[float], alpha: float
) -> tuple[list[float], float]:
    """Return the weights and the intercept of ridge regression."""
    raise NotImplementedError
