"""You take the classes from y_true alone, and lose the samples predicted as anything else. A class
that is only predicted needs a row and a column too."""

from collections import Counter


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    cells = Counter(zip(y_true, y_pred))
    classes = sorted(set(y_true))
    return [[cells[truth, guess] for guess in classes] for truth in classes]
