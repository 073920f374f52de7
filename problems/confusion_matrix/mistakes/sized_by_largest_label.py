"""You make a row for every number up to the largest label. Only labels that appear are classes:
sort them, and index the matrix by position in that list."""


def confusion_matrix(y_true: list[int], y_pred: list[int]) -> list[list[int]]:
    size = max(y_true + y_pred) + 1
    matrix = [[0] * size for _ in range(size)]
    for truth, guess in zip(y_true, y_pred):
        matrix[truth][guess] += 1
    return matrix
