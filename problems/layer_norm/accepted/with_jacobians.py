import numpy as np


class LayerNorm:
    def __init__(self, gamma: np.ndarray, beta: np.ndarray, eps: float) -> None:
        self._gamma, self._beta, self._eps = gamma, beta, eps

    def forward(self, x: np.ndarray) -> np.ndarray:
        d = x.shape[2]
        mean = x.sum(axis=2)[..., None] / d
        scale = ((x * x).sum(axis=2)[..., None] / d - mean**2 + self._eps) ** -0.5
        z = (x - mean) * scale
        jacobians = (np.eye(d) - (1 + z[..., None] * z[..., None, :]) / d) * scale[..., None]
        self._cache = z, jacobians
        return z * self._gamma + self._beta

    def backward(self, upstream: np.ndarray) -> np.ndarray:
        z, jacobians = self._cache
        self.dgamma = np.einsum("ntd,ntd->d", upstream, z)
        self.dbeta = np.einsum("ntd->d", upstream)
        return np.einsum("nti,i,ntij->ntj", upstream, self._gamma, jacobians)
