def f1_macro(y_true: list[int], y_pred: list[int]) -> float:
    scores = []
    for label in set(y_true + y_pred):
        tp = sum(truth == guess == label for truth, guess in zip(y_true, y_pred))
        precision = tp / (y_pred.count(label) + 1e-8)
        recall = tp / (y_true.count(label) + 1e-8)
        scores.append(2 * precision * recall / (precision + recall + 1e-8))
    return round(sum(scores) / len(scores), 4)
