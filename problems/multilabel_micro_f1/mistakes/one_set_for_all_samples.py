"""You merge the labels of all samples into one set. A predicted label is right only if that same
sample has it, so compare sample by sample."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    truth = {label for row in y_true for label in row}
    guess = {label for row in y_pred for label in row}
    return round(2 * len(truth & guess) / max(len(truth) + len(guess), 1), 4)
