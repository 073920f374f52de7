import numpy as np


def adaboost(
    predictions: np.ndarray, labels: np.ndarray, rounds: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    wrong = predictions != labels
    weights = np.full(len(labels), 1 / len(labels))
    picked, says = [], []
    for _ in range(rounds):
        errors = wrong @ weights
        best = np.argmax(errors <= errors.min() + 1e-9)
        say = np.log((1 - errors[best]) / errors[best]) / 2
        weights = weights * np.exp(np.where(wrong[best], say, -say))
        weights /= weights.sum()
        picked.append(best)
        says.append(say)
    return np.array(picked), np.array(says), weights
