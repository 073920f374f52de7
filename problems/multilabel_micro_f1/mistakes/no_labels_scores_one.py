"""You return 1.0 when there is no label anywhere. F1 gives no credit for true negatives, and here 0
/ 0 counts as 0.0."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = total = 0
    for truth, guess in zip(y_true, y_pred):
        tp += len(set(truth) & set(guess))
        total += len(truth) + len(guess)
    return round(2 * tp / total, 4) if total else 1.0
