"""You compare the lists as they are, so [1, 2] differs from [2, 1]. The order of labels means
nothing: compare sets."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
