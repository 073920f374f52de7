def f1_weighted(y_true: list[int], y_pred: list[int]) -> float:
    total = 0.0
    for label in set(y_true + y_pred):
        tp = fp = fn = 0
        for truth, guess in zip(y_true, y_pred):
            if guess == label:
                tp += truth == label
                fp += truth != label
            elif truth == label:
                fn += 1
        precision = tp / (tp + fp) if tp + fp else 0.0
        recall = tp / (tp + fn) if tp + fn else 0.0
        f1 = 2 * precision * recall / (precision + recall) if tp else 0.0
        total += f1 * (tp + fn) / len(y_true)
    return round(total, 4)
