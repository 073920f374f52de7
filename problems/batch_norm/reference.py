import numpy as np


class BatchNorm:
    def __init__(
        self,
        gamma: np.ndarray,
        beta: np.ndarray,
        momentum: float,
        eps: float,
    ) -> None:
        """Set self.running_mean and self.running_var, each shaped like gamma."""
        self.gamma, self.beta = gamma, beta
        self.momentum, self.eps = momentum, eps
        self.running_mean = np.zeros_like(gamma)
        self.running_var = np.ones_like(gamma)

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        """Return x normalised. In training, update the running values too."""
        if training:
            mean, var = x.mean(axis=0), x.var(axis=0)
            unbiased = x.var(axis=0, ddof=1)
            self.running_mean += self.momentum * (mean - self.running_mean)
            self.running_var += self.momentum * (unbiased - self.running_var)
        else:
            mean, var = self.running_mean, self.running_var
        return self.gamma * (x - mean) / np.sqrt(var + self.eps) + self.beta
