def brier_score(y_true: list[int], y_prob: list[float]) -> float:
    total = sum((probability - outcome) ** 2 for outcome, probability in zip(y_true, y_prob))
    return round(total / len(y_true), 4)
