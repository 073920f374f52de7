def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    precision, recall = tp / len(y_pred), tp / len(y_true)
    return round(2 * precision * recall / (precision + recall + 1e-8), 4)
