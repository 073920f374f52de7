"""With a stride above 1, your output can be a row or a column short. Divide first, then add 1 for
the window at the start: (padded size - kernel size) // stride + 1."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    windows = sliding_window_view(np.pad(image, padding), np.shape(kernel))
    rows, columns = (size // stride for size in windows.shape[:2])
    return np.tensordot(windows[::stride, ::stride][:rows, :columns], kernel).round(4).tolist()
