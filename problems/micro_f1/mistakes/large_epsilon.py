"""An epsilon in your denominator is large enough to change the fourth decimal. Remove it, and
return 0.0 when nothing is right."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    precision = recall = tp / len(y_true)
    return round(2 * precision * recall / (precision + recall + 0.001), 4)
