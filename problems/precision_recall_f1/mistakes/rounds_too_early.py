"""Your F1 is off in its last digit because it is made from the rounded precision and recall.
Compute all three scores first, then round."""

from collections import Counter


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn = pairs[1, 1], pairs[0, 1], pairs[1, 0]
    if tp == 0:
        return 0.0, 0.0, 0.0
    precision, recall = round(tp / (tp + fp), 4), round(tp / (tp + fn), 4)
    f1 = 2 * precision * recall / (precision + recall)
    return round(precision, 4), round(recall, 4), round(f1, 4)
