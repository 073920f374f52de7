"""You add 1 to the denominator, as an epsilon against dividing by zero. Remove it: 2 TP + FP + FN
is never zero here."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    return round(2 * tp / (2 * len(y_true) + 1), 4)
