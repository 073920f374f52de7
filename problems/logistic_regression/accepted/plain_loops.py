import math

import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate: float, l2: float, steps: int) -> None:
        self.rate, self.l2, self.steps = learning_rate, l2, steps

    def probability(self, row: list[float]) -> float:
        score = sum(w * value for w, value in zip(self.weights, row)) + self.bias
        return (1 + math.tanh(score / 2)) / 2

    def fit(self, x: np.ndarray, labels: np.ndarray) -> None:
        rows, self.weights, self.bias = x.tolist(), [0.0] * x.shape[1], 0.0
        for _ in range(self.steps):
            moves = [
                self.rate * (y - self.probability(row)) / len(rows)
                for row, y in zip(rows, labels.tolist())
            ]
            self.bias += sum(moves)
            self.weights = [
                w * (1 - self.rate * self.l2) + sum(move * row[j] for move, row in zip(moves, rows))
                for j, w in enumerate(self.weights)
            ]

    def predict_proba(self, x: np.ndarray) -> np.ndarray:
        return np.array([self.probability(row) for row in x])
