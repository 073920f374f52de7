from collections import Counter


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    samples_at = Counter(y_score)
    positives_at = Counter(score for truth, score in zip(y_true, y_score) if truth == 1)
    flagged = found = 0
    area = 0.0
    for threshold in sorted(samples_at, reverse=True):
        flagged += samples_at[threshold]
        found += positives_at[threshold]
        area += positives_at[threshold] * found / flagged
    positives = sum(y_true)
    return round(area / positives, 4) if positives else 0.0
