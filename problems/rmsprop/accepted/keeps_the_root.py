import numpy as np


class RMSprop:
    def __init__(self, params: list[np.ndarray], lr: float, alpha: float, eps: float) -> None:
        self.params, self.lr, self.eps = params, lr, eps
        self.old, self.new = alpha**0.5, (1 - alpha) ** 0.5
        self.roots = [0.0] * len(params)

    def step(self, grads: list[np.ndarray]) -> None:
        self.roots = [np.hypot(self.old * r, self.new * g) for r, g in zip(self.roots, grads)]
        for param, grad, root in zip(self.params, grads, self.roots):
            np.subtract(param, self.lr / (root + self.eps) * grad, out=param)
