"""You give 1.0 to a score whose denominator is zero. Here it is 0.0, even if no prediction is
wrong."""

from collections import Counter


def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn = pairs[1, 1], pairs[0, 1], pairs[1, 0]
    precision, recall = tp / (tp + fp) if tp + fp else 1.0, tp / (tp + fn) if tp + fn else 1.0
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return round(precision, 4), round(recall, 4), round(f1, 4)
