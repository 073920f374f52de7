def r2_score(y_true: list[float], y_pred: list[float]) -> float:
    if len(set(y_true)) == 1:
        return 1.0 if y_pred == y_true else 0.0
    mean = sum(y_true) / len(y_true)
    residual = sum((truth - guess) ** 2 for truth, guess in zip(y_true, y_pred))
    total = sum((truth - mean) ** 2 for truth in y_true)
    return round(1 - residual / total, 4)
