"""Your sums run over the classes in y_true only. A class that is only predicted belongs in the sum
of the squared prediction counts too."""

import math
from collections import Counter


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    n = len(y_true)
    right = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    support = Counter(y_true)
    predicted = Counter(y_pred)
    covariance = right * n - sum(support[label] * predicted[label] for label in support)
    true_variance = n**2 - sum(count**2 for count in support.values())
    predicted_variance = n**2 - sum(predicted[label] ** 2 for label in support)
    if true_variance * predicted_variance == 0:
        return 0.0
    return round(covariance / math.sqrt(true_variance * predicted_variance), 4)
