import numpy as np


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    classes = np.union1d(y_true, y_pred)
    truth = np.equal.outer(classes, y_true).astype(float)
    guess = np.equal.outer(classes, y_pred).astype(float)
    truth -= truth.mean(axis=1, keepdims=True)
    guess -= guess.mean(axis=1, keepdims=True)
    spread = np.sqrt(np.sum(truth * truth) * np.sum(guess * guess))
    return np.round(np.sum(truth * guess) / spread, 4) if spread else 0.0
