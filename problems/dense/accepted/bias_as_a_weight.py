import numpy as np


class Dense:
    def __init__(self, weights: np.ndarray, bias: np.ndarray) -> None:
        self._matrix = np.vstack([weights, bias])
        self._tape = []

    def forward(self, x: np.ndarray) -> np.ndarray:
        self._tape.append(np.column_stack([x, np.ones(len(x))]))
        return np.einsum("nd,dh->nh", self._tape[-1], self._matrix)

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        gradient = sum(np.outer(row, up) for row, up in zip(self._tape.pop(), upstream))
        self.dweights, self.dbias = gradient[:-1], gradient[-1]
        return np.einsum("nh,dh->nd", upstream, self._matrix[:-1])
