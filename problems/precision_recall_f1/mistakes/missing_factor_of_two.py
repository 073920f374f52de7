"""Your F1 is half of what it should be. The numerator is 2 P R, so that P = R = 1 gives 1."""

from collections import Counter


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn = pairs[1, 1], pairs[0, 1], pairs[1, 0]
    if tp == 0:
        return 0.0, 0.0, 0.0
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    f1 = precision * recall / (precision + recall)
    return round(precision, 4), round(recall, 4), round(f1, 4)
