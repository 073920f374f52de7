import math

import numpy as np


def online_softmax(
    peak: np.ndarray, total: np.ndarray, output: np.ndarray, scores: np.ndarray, values: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    for (i, j), score in np.ndenumerate(scores):
        if score == -math.inf:
            continue
        if score > peak[i]:
            total[i] *= math.exp(peak[i] - score)
            peak[i] = score
        weight = math.exp(score - peak[i])
        total[i] += weight
        output[i] += weight / total[i] * (values[j] - output[i])
    return peak, total, output
