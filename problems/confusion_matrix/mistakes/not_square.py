"""Your rows come from y_true and your columns from y_pred, so they can stand for different classes.
Use one sorted list of all the classes for both."""

from collections import Counter


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    cells = Counter(zip(y_true, y_pred))
    rows, columns = sorted(set(y_true)), sorted(set(y_pred))
    return [[cells[truth, guess] for guess in columns] for truth in rows]
