import numpy as np


class MaxPool:
    def __init__(self, size: int, stride: int) -> None:
        self._size, self._stride = size, stride

    def forward(self, x: np.ndarray) -> np.ndarray:
        k, s = self._size, self._stride
        n, c, h, w = self._shape = x.shape
        output = np.empty((n, c, (h - k) // s + 1, (w - k) // s + 1))
        self._sources = {}
        for a, b, i, j in np.ndindex(output.shape):
            window = [(a, b, i * s + u, j * s + v) for u in range(k) for v in range(k)]
            best = self._sources[a, b, i, j] = max(window, key=x.item)
            output[a, b, i, j] = x[best]
        return output

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        dx = np.zeros(self._shape)
        for place, source in self._sources.items():
            dx[source] += upstream[place]
        return dx
