def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    errors = 0
    for index in range(len(y_true)):
        if y_true[index] != y_pred[index]:
            errors += 1
    return round(1 - errors / len(y_true), 4)
