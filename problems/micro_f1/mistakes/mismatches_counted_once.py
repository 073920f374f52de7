"""You count each mismatch once. A wrong prediction is two errors: a false positive for the
predicted class and a false negative for the true class."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    return round(2 * tp / (2 * tp + len(y_true) - tp), 4)
