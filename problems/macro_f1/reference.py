from collections import Counter


def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    pairs = Counter(zip(y_true, y_pred))
    support = Counter(y_true)
    predicted = Counter(y_pred)
    classes = set(y_true) | set(y_pred)
    # support is TP + FN and predicted is TP + FP, so their sum is F1's denominator.
    scores = [2 * pairs[label, label] / (support[label] + predicted[label]) for label in classes]
    return round(sum(scores) / len(scores), 4)
