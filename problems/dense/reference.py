import numpy as np


class Dense:
    def __init__(self, weights: np.ndarray, bias: np.ndarray) -> None:
        self.weights = weights
        self.bias = bias

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return the output for a batch with one sample in each row."""
        self.x = x
        return x @ self.weights + self.bias

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        """Set self.dweights and self.dbias, and return the gradient of x."""
        self.dweights = self.x.T @ upstream
        self.dbias = upstream.sum(axis=0)
        return upstream @ self.weights.T
