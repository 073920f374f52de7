"""You accept a prediction as long as it includes the true labels. An extra label makes the sample
wrong too: test the sets with ==."""


def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(set(truth) <= set(guess) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
