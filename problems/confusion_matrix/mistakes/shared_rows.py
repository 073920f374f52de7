"""All your rows are the same list: [[0] * k] * k repeats one row k times. Make a new one for each
class, with [[0] * k for _ in range(k)]."""


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    classes = sorted(set(y_true) | set(y_pred))
    position = {label: index for index, label in enumerate(classes)}
    matrix = [[0] * len(classes)] * len(classes)
    for truth, guess in zip(y_true, y_pred):
        matrix[position[truth]][position[guess]] += 1
    return matrix
