"""Above and to the left of the image you read pixels from its far side, because a negative index
wraps around in Python. Check that each index is at least 0, or pad the image first."""

from contextlib import suppress


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    def response(top: int, left: int) -> float:
        total = 0.0
        for row, weights in enumerate(kernel, start=top):
            for column, weight in enumerate(weights, start=left):
                with suppress(IndexError):
                    total += weight * image[row][column]
        return round(total, 4)

    tops = range(-padding, len(image) + padding - len(kernel) + 1, stride)
    lefts = range(-padding, len(image[0]) + padding - len(kernel[0]) + 1, stride)
    return [[response(top, left) for left in lefts] for top in tops]
