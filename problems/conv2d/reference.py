def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    def response(top: int, left: int) -> float:
        total = 0.0
        for row, weights in enumerate(kernel, start=top):
            for column, weight in enumerate(weights, start=left):
                # The padding is zero, so only pixels inside the image add anything.
                if 0 <= row < len(image) and 0 <= column < len(image[row]):
                    total += weight * image[row][column]
        return round(total, 4)

    def starts(pixels: int, weights: int) -> range:
        """Where the windows begin along one side. Negative places are in the padding."""
        return range(-padding, pixels + padding - weights + 1, stride)

    tops = starts(len(image), len(kernel))
    lefts = starts(len(image[0]), len(kernel[0]))
    return [[response(top, left) for left in lefts] for top in tops]
