"""You only count the classes in y_true. A class that is only ever predicted has false positives
too, so take the classes from both lists."""


def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    classes = set(y_true)
    predicted = sum(guess in classes for guess in y_pred)
    return round(2 * tp / (len(y_true) + predicted), 4)
