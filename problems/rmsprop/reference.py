import numpy as np


class RMSprop:
    def __init__(self, params: list[np.ndarray], lr: float, alpha: float, eps: float) -> None:
        self.params = params
        self.lr, self.alpha, self.eps = lr, alpha, eps
        self.squares = [np.zeros_like(param) for param in params]

    def step(self, grads: list[np.ndarray]) -> None:
        """Update each parameter in place, given its gradient."""
        for param, grad, square in zip(self.params, grads, self.squares):
            square[...] = self.alpha * square + (1 - self.alpha) * grad**2
            param -= self.lr * grad / (np.sqrt(square) + self.eps)
