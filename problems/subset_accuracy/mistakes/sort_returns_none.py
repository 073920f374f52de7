"""You return 1.0 for everything. If you compare a.sort() with b.sort(), both are None, since sort
works in place. Compare sorted(a) with sorted(b), or use sets."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(truth.sort() == guess.sort() for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
