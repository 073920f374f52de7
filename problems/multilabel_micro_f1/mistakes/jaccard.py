"""Your results are TP / (TP + FP + FN), the Jaccard index. F1 counts TP twice, above and below the
line."""


def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = total = 0
    for truth, guess in zip(y_true, y_pred):
        tp += len(set(truth) & set(guess))
        total += len(truth) + len(guess)
    return round(tp / (total - tp), 4) if total else 0.0
