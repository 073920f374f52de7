import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    windows = sliding_window_view(np.pad(image, padding), np.shape(kernel))[::stride, ::stride]
    return np.einsum("ijuv,uv->ij", windows, kernel).round(4).tolist()
