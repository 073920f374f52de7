def accuracy(y_true: list[int], y_pred: list[int]) -> float:
    right = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    return round(right / (len(y_true) + 1e-8), 4)
