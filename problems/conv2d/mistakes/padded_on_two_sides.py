"""You count the padding once in each direction. It goes on all four sides, so the height and the
width each grow by 2 * padding."""

import numpy as np


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    padded, (height, width) = np.pad(image, padding), np.shape(kernel)
    tops = range(0, len(image) + padding - height + 1, stride)
    lefts = range(0, len(image[0]) + padding - width + 1, stride)
    return [
        [round(np.vdot(padded[i : i + height, j : j + width], kernel), 4) for j in lefts]
        for i in tops
    ]
