def f1_micro_multilabel(y_true: list[list[int]], y_pred: list[list[int]]) -> float:
    true_positives = errors = 0
    for truth, guess in zip(map(set, y_true), map(set, y_pred)):
        true_positives += len(truth & guess)
        errors += len(guess - truth) + len(truth - guess)  # FP and FN
    if true_positives == 0:
        return 0.0
    return round(2 * true_positives / (2 * true_positives + errors), 4)
