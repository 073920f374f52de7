import math

import numpy as np


def adaboost(
    predictions: np.ndarray, labels: np.ndarray, rounds: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    weights, picked, says = [1 / len(labels)] * len(labels), [], []
    mistakes = (predictions != labels).tolist()
    for _ in range(rounds):
        best, least = 0, math.inf
        for index, row in enumerate(mistakes):
            error = sum(weight for weight, is_wrong in zip(weights, row) if is_wrong)
            if error < least - 1e-9:
                best, least = index, error
        # The update leaves half of the weight on the mistakes, and half on the rest.
        weights = [
            weight / (2 * (least if is_wrong else 1 - least))
            for weight, is_wrong in zip(weights, mistakes[best])
        ]
        picked.append(best)
        says.append(math.log((1 - least) / (least + 1e-10)) / 2)
    return np.array(picked), np.array(says), np.array(weights)
