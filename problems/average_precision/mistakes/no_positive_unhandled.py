"""You divide by the number of positives, which may be zero. Return 0.0 in that case."""

from collections import Counter


def average_precision(y_true: list[int], y_score: list[float]) -> float:
    positives_at = Counter(score for truth, score in zip(y_true, y_score) if truth)
    flagged, found, area = 0, 0, 0.0
    for score, count in sorted(Counter(y_score).items(), reverse=True):
        flagged += count
        found += positives_at[score]
        area += positives_at[score] * found / flagged
    return round(area / found, 4)
