"""Your errors keep their signs, so they cancel. Take the absolute value of each one."""


def mean_absolute_error(y_true: list[float], y_pred: list[float]) -> float:
    return round(sum(truth - guess for truth, guess in zip(y_true, y_pred)) / len(y_true), 4)
