"""You look up a predicted label among the classes of y_true, where it may be missing. Take the
classes from both lists."""


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    classes = sorted(set(y_true))
    position = {label: index for index, label in enumerate(classes)}
    matrix = [[0] * len(classes) for _ in classes]
    for truth, guess in zip(y_true, y_pred):
        matrix[position[truth]][position[guess]] += 1
    return matrix
