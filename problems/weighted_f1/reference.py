from collections import Counter


def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    pairs = Counter(zip(y_true, y_pred))
    support = Counter(y_true)
    predicted = Counter(y_pred)
    total = 0.0
    # A class that is only predicted has no weight, so it needs no turn.
    for label in support:
        f1 = 2 * pairs[label, label] / (support[label] + predicted[label])
        total += support[label] * f1
    return round(total / len(y_true), 4)
