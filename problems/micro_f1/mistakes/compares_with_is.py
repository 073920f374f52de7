"""Your results are those of comparing labels with `is`, which asks whether two integers are the
same object. That happens to work only from -5 to 256. Compare with ==."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    return round(sum(truth is guess for truth, guess in zip(y_true, y_pred)) / len(y_true), 4)
