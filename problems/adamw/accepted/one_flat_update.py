import math

import numpy as np


class AdamW:
    def __init__(self, params: list[np.ndarray], *settings: float) -> None:
        self.params, self.settings = params, settings
        self.m = self.v = self.t = 0

    def step(self, grads: list[np.ndarray]) -> None:
        lr, beta1, beta2, eps, decay = self.settings
        grad = np.concatenate(grads, axis=None)
        self.t += 1
        self.m = self.m + (1 - beta1) * (grad - self.m)
        self.v = beta2 * self.v + (1 - beta2) * grad * grad
        root = math.sqrt(1 - beta2**self.t)
        update = root / (1 - beta1**self.t) * self.m / (np.sqrt(self.v) + eps * root)
        for param in self.params:
            param -= lr * (update[: param.size].reshape(param.shape) + decay * param)
            update = update[param.size :]
