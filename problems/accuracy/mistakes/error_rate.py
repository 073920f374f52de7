"""Your results are the error rate, the share of predictions that are wrong. Count the pairs that
are equal instead."""


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    return round(sum(truth != guess for truth, guess in zip(y_true, y_pred)) / len(y_true), 4)
