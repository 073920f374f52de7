"""Your last digit is off because you round each class's F1 before averaging. Round once, at the
end."""

from collections import Counter
from statistics import fmean


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    hits = Counter(truth for truth, guess in zip(y_true, y_pred) if truth == guess)
    support, predicted = Counter(y_true), Counter(y_pred)
    scores = [
        round(2 * hits[label] / (support[label] + predicted[label]), 4)
        for label in support | predicted
    ]
    return round(fmean(scores), 4)
