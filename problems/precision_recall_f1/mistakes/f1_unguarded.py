"""You divide by zero when there is no true positive, since P + R is 0 then. Return 0.0 for all
three scores when TP is 0."""

from collections import Counter


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn = pairs[1, 1], pairs[0, 1], pairs[1, 0]
    precision, recall = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    f1 = 2 * precision * recall / (precision + recall)
    return round(precision, 4), round(recall, 4), round(f1, 4)
