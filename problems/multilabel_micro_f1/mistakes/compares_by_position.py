"""You compare a sample's labels position by position, but their order means nothing. A label is a
TP if it is anywhere in both lists: use sets."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = total = 0
    for truth, guess in zip(y_true, y_pred):
        tp += sum(one == other for one, other in zip(truth, guess))
        total += len(truth) + len(guess)
    return round(2 * tp / total, 4) if total else 0.0
