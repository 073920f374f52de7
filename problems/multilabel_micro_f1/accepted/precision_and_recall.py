def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    tp = sum(label in truth for truth, guess in zip(y_true, y_pred) for label in guess)
    if tp == 0:
        return 0.0
    precision, recall = tp / sum(map(len, y_pred)), tp / sum(map(len, y_true))
    return round(2 * precision * recall / (precision + recall), 4)
