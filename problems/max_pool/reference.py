import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


class MaxPool:
    def __init__(self, size: int, stride: int) -> None:
        self.size, self.stride = size, stride

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return each window's maximum, for x of the shape (n, c, h, w)."""
        windows = sliding_window_view(x, (self.size, self.size), axis=(2, 3))
        windows = windows[:, :, :: self.stride, :: self.stride]
        cells = windows.reshape(*windows.shape[:4], -1)
        self.shape, self.winners = x.shape, cells.argmax(axis=-1)
        return cells.max(axis=-1)

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        """Return the gradient of x."""
        image, channel, i, j = np.indices(upstream.shape)
        down, across = np.divmod(self.winners, self.size)
        places = image, channel, i * self.stride + down, j * self.stride + across
        dx = np.zeros(self.shape)
        np.add.at(dx, places, upstream)
        return dx
