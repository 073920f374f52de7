def subset_accuracy(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    right = sum(sorted(truth) == sorted(guess) for truth, guess in zip(y_true, y_pred))
    return round(right / len(y_true), 4)
