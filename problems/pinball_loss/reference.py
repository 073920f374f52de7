def pinball_loss(y_true: list[float], y_pred: list[float], alpha: float) -> float:
    total = 0.0
    for truth, guess in zip(y_true, y_pred):
        shortfall = max(truth - guess, 0)
        surplus = max(guess - truth, 0)
        total += alpha * shortfall + (1 - alpha) * surplus
    return round(total / len(y_true), 4)
