"""You divide by zero when there is no label anywhere. Return 0.0 in that case."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = total = 0
    for truth, guess in zip(y_true, y_pred):
        tp += len(set(truth) & set(guess))
        total += len(truth) + len(guess)
    return round(2 * tp / total, 4)
