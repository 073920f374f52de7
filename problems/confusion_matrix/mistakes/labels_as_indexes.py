"""You use labels as row and column numbers, which works only for the classes 0 to k - 1. Map each
label to its position among the sorted classes."""


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    size = len(set(y_true) | set(y_pred))
    matrix = [[0] * size for _ in range(size)]
    for truth, guess in zip(y_true, y_pred):
        matrix[truth][guess] += 1
    return matrix
