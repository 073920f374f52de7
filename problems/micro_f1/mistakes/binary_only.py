"""Your results are those of binary F1, with 1 as the only positive class. Here every class takes
its turn as the positive one, and the counts of all of them are added up."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess == 1 for truth, guess in zip(y_true, y_pred))
    total = y_true.count(1) + y_pred.count(1)
    return round(2 * tp / total, 4) if total else 0.0
