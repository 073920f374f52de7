import numpy as np


class Adam:
    """The corrected moments are weighted means of all the gradients so far."""

    def __init__(
        self, params: list[np.ndarray], lr: float, beta1: float, beta2: float, eps: float
    ) -> None:
        self.params, self.settings, self.history = params, (lr, beta1, beta2, eps), []

    def step(self, grads: list[np.ndarray]) -> None:
        lr, beta1, beta2, eps = self.settings
        self.history.insert(0, grads)
        ages = np.arange(len(self.history))
        for param, past in zip(self.params, zip(*self.history)):
            mean = np.average(past, axis=0, weights=beta1**ages)
            square = np.average(np.square(past), axis=0, weights=beta2**ages)
            param[...] = param - mean * (lr / (square**0.5 + eps))
