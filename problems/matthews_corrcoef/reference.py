import math
from collections import Counter


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    n = len(y_true)
    right = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    support = Counter(y_true)
    predicted = Counter(y_pred)
    # These are Python integers, so they are exact and cannot overflow.
    covariance = right * n - sum(support[label] * predicted[label] for label in support)
    true_variance = n**2 - sum(count**2 for count in support.values())
    predicted_variance = n**2 - sum(count**2 for count in predicted.values())
    if true_variance * predicted_variance == 0:
        return 0.0
    return round(covariance / math.sqrt(true_variance * predicted_variance), 4)
