"""You miss the window that ends exactly at the edge. The last start is the padded size minus the
kernel's size, and range() stops short of its end: add 1."""

import numpy as np


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    padded, (height, width) = np.pad(image, padding), np.shape(kernel)
    tops = range(0, len(padded) - height, stride)
    lefts = range(0, len(padded[0]) - width, stride)
    return [
        [round(np.vdot(padded[i : i + height, j : j + width], kernel), 4) for j in lefts]
        for i in tops
    ]
