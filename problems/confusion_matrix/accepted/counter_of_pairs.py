from collections import Counter


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    cells = Counter(zip(y_true, y_pred))
    classes = sorted({*y_true, *y_pred})
    return [[cells[truth, guess] for guess in classes] for truth in classes]
