"""You compute an F1 for each sample and average them. Add up TP, FP and FN over all the samples
first, then compute F1 once."""

from statistics import fmean


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    scores = [
        2 * len(set(truth) & set(guess)) / max(len(truth) + len(guess), 1)
        for truth, guess in zip(y_true, y_pred)
    ]
    return round(fmean(scores), 4)
