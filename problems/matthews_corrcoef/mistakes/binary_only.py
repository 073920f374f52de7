"""You use the two-class formula on the labels 0 and 1. There can be any labels and up to ten
classes: use the formula with sums over all the classes."""

import math
from collections import Counter


def matthews_corrcoef(y_true: list[int], y_pred: list[int]) -> float:
    pairs = Counter(zip(y_true, y_pred))
    tp, fp, fn, tn = pairs[1, 1], pairs[0, 1], pairs[1, 0], pairs[0, 0]
    spread = math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))
    return round((tp * tn - fp * fn) / spread, 4) if spread else 0.0
