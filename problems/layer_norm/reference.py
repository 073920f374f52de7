import numpy as np


class LayerNorm:
    def __init__(
        self,
        gamma: np.ndarray,
        beta: np.ndarray,
        eps: float,
    ) -> None:
        self.gamma, self.beta, self.eps = gamma, beta, eps

    def forward(self, x: np.ndarray) -> np.ndarray:
        """Return x, of the shape (n, t, d), normalised along its last axis."""
        self.std = np.sqrt(x.var(axis=-1, keepdims=True) + self.eps)
        self.z = (x - x.mean(axis=-1, keepdims=True)) / self.std
        return self.gamma * self.z + self.beta

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        """Set self.dgamma and self.dbeta, and return the gradient of x."""
        self.dgamma = (upstream * self.z).sum(axis=(0, 1))
        self.dbeta = upstream.sum(axis=(0, 1))
        dz = upstream * self.gamma
        through_mean = dz.mean(axis=-1, keepdims=True)
        through_variance = self.z * (dz * self.z).mean(axis=-1, keepdims=True)
        return (dz - through_mean - through_variance) / self.std
