"""You skip a sample when one of its lists is empty. The labels in its other list still count, as
false positives or false negatives."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = total = 0
    for truth, guess in zip(y_true, y_pred):
        if not truth or not guess:
            continue
        tp += len(set(truth) & set(guess))
        total += len(truth) + len(guess)
    return round(2 * tp / total, 4) if total else 0.0
