"""You step through equal scores one sample at a time, so their order in the input decides who
wins. Handle all samples with the same score together, and count each tied pair as half."""


def roc_auc(y_true: list[int], y_score: list[float]) -> float:
    positives = wins = 0
    for truth, _ in sorted(zip(y_true, y_score), key=lambda pair: -pair[1]):
        positives += truth
        wins += 0 if truth else positives
    return round(wins / (positives * (len(y_true) - positives)), 4)
