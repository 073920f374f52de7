import numpy as np


class SGD:
    def __init__(
        self, params: list[np.ndarray], lr: float, momentum: float, nesterov: bool
    ) -> None:
        self.params = params
        self.lr, self.momentum, self.nesterov = lr, momentum, nesterov
        self.velocities = [np.zeros_like(param) for param in params]

    def step(self, grads: list[np.ndarray]) -> None:
        """Update each parameter in place, given its gradient."""
        for param, grad, velocity in zip(self.params, grads, self.velocities):
            velocity[...] = self.momentum * velocity + grad
            direction = grad + self.momentum * velocity if self.nesterov else velocity
            param -= self.lr * direction
