import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def im2col(images: np.ndarray, kh: int, kw: int, stride: int = 1, padding: int = 0) -> np.ndarray:
    n, c = images.shape[:2]
    padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    # The axes are (n, c, patch's row, patch's column, kh, kw).
    windows = sliding_window_view(padded, (kh, kw), axis=(2, 3))[:, :, ::stride, ::stride]
    return windows.transpose(0, 1, 4, 5, 2, 3).reshape(n, c * kh * kw, -1)
