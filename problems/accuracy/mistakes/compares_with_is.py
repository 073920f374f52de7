"""Your results are those of comparing labels with `is`, which tests for the same object and fails
for equal integers outside -5 to 256. Compare with ==."""


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    return round(sum(truth is guess for truth, guess in zip(y_true, y_pred)) / len(y_true), 4)
