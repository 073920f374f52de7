"""You check whether a prediction occurs anywhere in y_true. It is right only if it equals the label
at its own position: pair the lists with zip."""


def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    classes = set(y_true)
    return round(sum(guess in classes for guess in y_pred) / len(y_true), 4)
