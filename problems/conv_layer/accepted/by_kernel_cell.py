import numpy as np


class Conv2d:
    def __init__(self, weights: np.ndarray, bias: np.ndarray, stride: int, padding: int) -> None:
        self._weights, self._bias, self._stride, self._padding = weights, bias, stride, padding

    def forward(self, x: np.ndarray) -> np.ndarray:
        s, p = self._stride, self._padding
        (n, c, h, w), (kh, kw) = x.shape, self._weights.shape[2:]
        self._inside = np.s_[:, p : p + h, p : p + w]
        self._image = np.zeros((n, h + 2 * p, w + 2 * p, c))
        self._image[self._inside] = x.transpose(0, 2, 3, 1)
        rows, columns = h + 2 * p - kh + 1, w + 2 * p - kw + 1
        self._cells = [
            (u, v, np.s_[:, u : u + rows : s, v : v + columns : s]) for u, v in np.ndindex(kh, kw)
        ]
        output = sum(self._image[at] @ self._weights[..., u, v].T for u, v, at in self._cells)
        return (output + self._bias).transpose(0, 3, 1, 2)

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        gradient = upstream.transpose(0, 2, 3, 1)
        dimage, self.dweights = np.zeros_like(self._image), np.zeros_like(self._weights)
        for u, v, at in self._cells:
            dimage[at] += gradient @ self._weights[..., u, v]
            self.dweights[..., u, v] = np.tensordot(gradient, self._image[at], [(0, 1, 2)] * 2)
        self.dbias = gradient.reshape(-1, len(self._bias)).sum(axis=0)
        return dimage[self._inside].transpose(0, 3, 1, 2)
