def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    """Return the kernel's response at each position, rounded to four decimals."""
    raise NotImplementedError
