"""Your results are the share of samples that are entirely right. Micro-F1 equals accuracy only with
one label for each sample. Count TP, FP and FN label by label."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    return round(
        sum(set(truth) == set(guess) for truth, guess in zip(y_true, y_pred)) / len(y_true), 4
    )
