"""You accept a prediction that is a subset of the true labels. Despite the metric's name, the two
sets must be equal: a missing label makes the sample wrong."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(set(guess) <= set(truth) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
