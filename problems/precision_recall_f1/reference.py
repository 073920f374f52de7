def precision_recall_f1(y_true: list[int], y_pred: list[int]) -> tuple[float, float, float]:
    true_positives = sum(truth and guess for truth, guess in zip(y_true, y_pred))
    # A denominator can be zero only here, and then every score is zero anyway.
    if true_positives == 0:
        return 0.0, 0.0, 0.0
    precision = true_positives / sum(y_pred)
    recall = true_positives / sum(y_true)
    f1 = 2 * precision * recall / (precision + recall)
    return round(precision, 4), round(recall, 4), round(f1, 4)
