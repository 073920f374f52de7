def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    tp = fp = fn = 0
    for label in set(y_true) | set(y_pred):
        for truth, guess in zip(y_true, y_pred):
            if guess == label:
                tp += truth == label
                fp += truth != label
            elif truth == label:
                fn += 1
    if tp == 0:
        return 0.0
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    return round(2 * precision * recall / (precision + recall), 4)
