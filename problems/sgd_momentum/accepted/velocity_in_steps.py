import numpy as np


class SGD:
    """With a fixed rate, the velocity may just as well be kept in the parameter's own units."""

    def __init__(
        self, params: list[np.ndarray], lr: float, momentum: float, nesterov: bool
    ) -> None:
        self.params, self.lr, self.mu, self.nesterov = params, lr, momentum, nesterov
        self.moves = {}

    def step(self, grads: list[np.ndarray]) -> None:
        for i, grad in enumerate(grads):
            old = self.moves.get(i, 0)
            new = self.moves[i] = self.mu * old - self.lr * grad
            self.params[i] += (1 + self.mu) * new - self.mu * old if self.nesterov else new
