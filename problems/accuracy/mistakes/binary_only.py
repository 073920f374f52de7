"""You count matches only for the labels 0 and 1, as in (TP + TN) / n. There can be any classes:
count every position where the two labels are equal."""


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    pairs = list(zip(y_true, y_pred))
    return round((pairs.count((1, 1)) + pairs.count((0, 0))) / len(pairs), 4)
