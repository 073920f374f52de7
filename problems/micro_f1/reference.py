def f1_micro(y_true: list[int], y_pred: list[int]) -> float:
    true_positives = sum(truth == guess for truth, guess in zip(y_true, y_pred))
    # A wrong prediction is a false positive for one class and a false negative for another.
    false_positives = len(y_pred) - true_positives
    false_negatives = len(y_true) - true_positives
    score = 2 * true_positives / (2 * true_positives + false_positives + false_negatives)
    return round(score, 4)
