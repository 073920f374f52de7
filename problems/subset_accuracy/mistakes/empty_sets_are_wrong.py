"""You give no point when both lists are empty. Predicting no labels for a sample that has none is
an exact match."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(bool(truth) and set(truth) == set(guess) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
