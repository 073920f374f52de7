"""You flip the kernel, as convolution does in signal processing. A convolutional layer does not:
kernel[0][0] meets the top left pixel of the window."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    windows = sliding_window_view(np.pad(image, padding), np.shape(kernel))[::stride, ::stride]
    return np.tensordot(windows, np.flip(kernel)).round(4).tolist()
