"""Your output has the right size, but its windows move one pixel at a time. The window for output
[i][j] starts at row i * stride and column j * stride."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    windows = sliding_window_view(np.pad(image, padding), np.shape(kernel))
    rows, columns = windows[::stride, ::stride].shape[:2]
    return np.tensordot(windows[:rows, :columns], kernel).round(4).tolist()
