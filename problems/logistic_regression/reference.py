import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate: float, l2: float, steps: int) -> None:
        self.learning_rate, self.l2, self.steps = learning_rate, l2, steps

    def fit(self, x: np.ndarray, labels: np.ndarray) -> None:
        """Learn `self.weights` and `self.bias`, starting from zero."""
        self.weights, self.bias = np.zeros(x.shape[1]), 0.0
        for _ in range(self.steps):
            errors = self.predict_proba(x) - labels
            gradient = x.T @ errors / len(x) + self.l2 * self.weights
            self.weights -= self.learning_rate * gradient
            self.bias -= self.learning_rate * errors.mean()

    def predict_proba(self, x: np.ndarray) -> np.ndarray:
        """Return each row's probability of class 1."""
        scores = x @ self.weights + self.bias
        # This is the sigmoid, in a form that cannot overflow.
        return np.exp(-np.logaddexp(0, -scores))
