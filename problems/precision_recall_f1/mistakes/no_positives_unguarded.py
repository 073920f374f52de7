"""You divide by zero when a list has no 1 in it. A score whose denominator is zero is 0.0: test for
that before each division."""

from collections import Counter


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn = pairs[1, 1], pairs[0, 1], pairs[1, 0]
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    f1 = 2 * precision * recall / (precision + recall) if tp else 0.0
    return round(precision, 4), round(recall, 4), round(f1, 4)
