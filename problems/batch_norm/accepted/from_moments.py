import numpy as np


class BatchNorm:
    def __init__(self, gamma: np.ndarray, beta: np.ndarray, momentum: float, eps: float) -> None:
        self._settings = gamma, beta, momentum, eps
        self.running_mean, self.running_var = np.zeros(len(beta)), np.ones(len(beta))

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        gamma, beta, share, eps = self._settings
        mean, var, n = self.running_mean, self.running_var, len(x)
        if training:
            mean = sum(x) / n
            var = sum(x * x) / n - mean * mean
            self.running_mean = (1 - share) * self.running_mean + share * mean
            self.running_var = (1 - share) * self.running_var + share * var * n / (n - 1)
        scale = gamma * (var + eps) ** -0.5
        return x * scale + (beta - mean * scale)
